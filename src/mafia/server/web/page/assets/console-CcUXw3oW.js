var e=`## The human host's console

console-say = Say
console-to-night = Begin the night
console-no-choice = No choice, go on
console-deck = Make up the deck
console-deck-hint =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }: shuffle and deal. You learn who is who at night.
    .numbers = { $count } in all. Number the special cards that repeat: they wake by number.
console-deck-numbers = numbers 1–{ $count }
console-dealt = The cards are dealt
console-dealt-hint = Seen: { $count } of { $of }. Tap a player to show them their card.
console-identify-one = Tap whoever woke up.
    .copy = The card “{ $card }”. Tap whoever woke up.
console-identified = Marked { $count } of { $of }.
console-identified-all = The deck has only { $of }. Unmark someone first.
console-among-gang = The { card-noun } is one of those who have just woken.
console-card-known = Player { $seat }’s card is already marked.
console-meet = The { card-noun } meets
console-awake = Awake: { $players }
console-dusk = The town falls asleep
console-rest = The role goes to sleep
console-eyes-hint = Go on once all eyes are closed.
console-night-stopped = The night is interrupted
    .hint = The cards are hidden until all eyes are closed again.
    .over = Eyes are closed
console-tell-morning = Announce the morning
console-tell-verdict = Announce the verdict
console-tell-hint = So far only you can see this.
console-told = Announced
    .hint = Every screen shows it now.
console-reveal = Show everyone
console-to-speeches = To the speeches
console-to-talk = To the discussion
console-role-out = Nobody has this role
console-role-out-hint = The table cannot know: take the usual time.
console-own-mafia = That is one of their own. It is allowed, but ask again.
console-found = { $player }: { $answer }
console-found-blocked = The check was blocked: no answer.
console-found-later = The answer comes as the night ends: you will be prompted.
console-tidings = There is news
    .show = Show the silent card
    .nobody = Take the usual time.
console-ayes = Votes in all: { $count }. The rest count as no.
console-speaks = Has the floor.
console-arbiter-secret = The arbiter is secret: do not say who it is.
console-arbiter-unnamed = The secret arbiter’s pick
    .hint = Hold the eye to see who it is, and what is marked.
console-arbiter-none = There is no arbiter
console-arbiter-none-hint = Take the usual time, then go on.
console-totals = Totals
console-how-many = How many for { $player }?
console-votes-left = Votes left: { $count }.

## Marks beside a name

console-marks = Marks
    .none = None so far.
console-mark-healed = last healed
console-mark-self-healed = self-heal spent
console-mark-silenced = silenced
console-mark-doomed = out at dawn
console-mark-spared = safe tonight
console-mark-chosen = { card-name }: last pick
console-mark-self = own pick spent
console-mark-no-vote = no vote
console-mark-double-vote = two votes
console-mark-survived = escapes: { $count }
console-mark-used = moves spent: { $count }
console-mark-alibi = alibi
console-mark-bond = bond
console-mark-checked = checked
console-mark-sought = searched
console-mark-arbiter = arbiter

## Silent cards

console-signs = Show a silent card
console-sign-another = Choose another player
console-sign-this-one = Is that right?
console-sign-again = Show the number again
console-sign-close-eyes = Close your eyes
console-sign-card = Your card
console-sign-tidings = The night’s news
console-sign-away = To the table

## The host's powers

console-glance = Hold to see the cards
console-hide = Hide everything
console-unhide = Show the console
    .whose = What follows is for the host alone.
console-powers = The host’s powers
console-screen = Shared screen
console-screen-hint = No secrets on it. Room code: { $code }
console-power-relay = Tell the bots what a player said
console-power-verdict = Name the verdict
console-power-correct = Correct a card
console-power-remove = Remove a player
console-power-peek = Show a player their card
console-power-show = A player shows their card
console-power-fouls = Fouls: give or take back
console-shows = Who shows their card?
    .hint = Its power takes effect at once.
    .at = { $player } chooses…
    .sure = { $player } will show their card to everyone.
console-decree-kill = Kill
    .ask = Who dies?
    .sure = { $player } dies right now, with no last word.
console-decree-save = Save
    .ask = Who is saved?
    .sure = { $player } gets an alibi for today.
console-decree-silence = Silence
    .ask = Who is silenced?
    .sure = { $player } is silent for the rest of the day.
console-decree-no-vote = Take a vote
    .ask = Who loses their vote?
    .sure = { $player } has no vote today.
console-decree-when = It takes effect at once, and everyone is told.
    .alibi = By day it is an alibi: no verdict can touch them today.
    .night = It takes effect at dawn. Until then it is only your mark.
console-verdict-ask = Who goes to jail?
console-verdict-hint = Your ruling replaces the vote.
console-nobody = Nobody
console-verdict-sure = { $player } goes to jail, unless they have an alibi. That ends the day.
console-verdict-nobody-sure = Everyone stays free. That ends the day.
console-verdict-yes = Announce it
console-remove-ask = Who is removed?
console-remove-hint = They are out at once, with no last word.
console-remove-sure = { $player } will leave the game.
console-remove-yes = Remove
console-correct-ask = Whose card is wrong?
console-correct-hint = Tap the player whose card was noted wrongly.
console-swap-ask = { $player } and…
console-swap-hint = Swap the card with whose?
console-same-card = These players hold the same card.
console-other-card = Another card
console-which-card = { $player } holds…
console-which-card-hint = This changes the deck.
console-correct-sure =
    From now on: { $changes }.{ $night ->
        [true] { " " }This night starts again.
       *[false] { "" }
    }
console-correct-yes = Correct it
console-show-ask = Who needs their card?
console-show-hint = It fills the screen.

## Undo

console-undo-one = One step back
console-redo = Redo
console-undo-many = Go back several steps
console-undo-to = Go back to where?
console-undo-seen =
    { $count ->
        [1] This brings back a player who already knows all the cards: { $players }.
       *[other] This brings back players who already know all the cards: { $players }.
    }
console-undo-all-seen = The game is over, and everyone has seen the cards.
console-undo-entered = What was entered in this step will go. Redo brings it back.
console-undo-anyway = Go back anyway
console-undo-removal = before { $player } was removed
console-undo-correction = before the cards were corrected
console-undo-untold = before it was announced
console-undo-risky = brings back someone who saw the cards

## Going on after the console has died

console-takeover = Who has which card?
    .about = The console shows every card, so first prove that you are the host. If you are not sure, ask the players or wake the roles. You have three tries.
    .too-many = The deck has fewer of these: { $cards }.
    .wrong = These are not the cards that were dealt.
    .afresh = Deal again
`;export{e as default};