var e=`## Confirming a verdict

ask-confirm = Does the verdict stand?
    .hint = It does if more say yes than no.
verdict-means =
    .yes = it stands
    .no = it falls

## Turning a card face up

show-card = Show card
    .sure = These may show themselves for a power by day: { $cards }. If that is you, everyone will see your card, for good.
    .cannot = Your card has no power by day now. It stays hidden.
    .whom = On whom does your power fall?
    .at = Your target is { $player }. Everyone will see your card.
`;export{e as default};