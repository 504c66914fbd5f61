var e=`## Entering other people's choices, on the shared device and on the console

hands-back = Back
hands-done = Done
hands-confirm = Confirm
hands-not-asked = Player { $seat } has nothing to choose here now.
hands-lost = To choose again: { $seats }
hands-candidates = Candidates: { $seats }
hands-who-nominates = Who nominates?
hands-nominate-hint = Tap the player, then their candidate.
hands-nominates = { $player } nominates…
hands-nominee-hint = Tap the candidate.
hands-withdraw-hint = Tap again to withdraw the nomination.
hands-who-answers = The poll
hands-poll-overview = Tap a player to enter or change their answer.
hands-suspects = { $player } suspects…
hands-poll-hint = One player or two.
hands-poll-on = Nobody else
hands-poll-nobody = Nobody
hands-pick-candidate = Who goes to jail?
hands-vote-hint = Tap a candidate, then the hands.
hands-first-candidate = Hands for No. { $seat }
hands-cast = Votes: { $cast } of { $of }.
hands-rest-go = { $cast } of { $of }; the rest go to { $seats }
hands-who-votes = Hands for { $player }
hands-raised =
    { $count ->
        [0] Tap each raised hand.
        [one] { $count } hand is up.
       *[other] { $count } hands are up.
    }
    .weighed = Hands: { $count }, votes: { $votes }.
hands-confirms = The verdict on { $player }: who says yes?
hands-nays = No: { $count }.
hands-all-for = All say yes
hands-against = The rest say no
    .all = All say no
hands-blast = { $player } takes along…
    .hint = One player, or nobody.
hands-the-rest = The rest
hands-abstain = Abstain
hands-next-candidate = Next: for No. { $seat }
hands-who-is-out = Players who are out, in turn
hands-arbiter-secret = Take the device and tap your own name.
hands-has-chosen = Player { $seat } has already chosen.
hands-arbitrates = { $player } decides
hands-arbiter-hint = Who goes to jail?
hands-who-says = Who is speaking?
hands-relay-hint = Bots cannot hear the table: pass on what matters.
hands-says = { $player } says…
    .hint = It need not be true.
hands-own-voice = Player { $seat } needs nobody to speak for them.
hands-close-discussion = On to the vote
hands-close-poll = End the poll
hands-close-vote = Count the votes
hands-close-speech = End the speech
hands-instead = Instead: { $move }
hands-next-move = Next: { $move }
hands-go-on = Go on

## The shared device

device-pass-to = Pass the device to
device-look-again = The card of
device-seen = Cards seen: { $count } of { $of }
device-remembered = Got it, passing it on
device-remembered-last = Got it, putting it down
device-put-away = Got it, close
device-other-player = That’s not me
device-whose-card = Whose card?
device-whose-card-hint = The host tells everyone of a second look.
device-remind = See a card again
    .guest = A guest’s card
device-relay = Tell the bots
    .short = Bots
device-nominate-hint = Tap yourself, then your suspect.
device-who-votes = Jail { $player }?
device-bots-too = On your team too: { $players }
device-tap-quietly = Tap a player, quietly.
device-tap-together = Agree by signs; one of you taps.
device-confirm-hint = Confirm with the button below.
device-taken = Noted. You can still change it.
    .later = Noted. You will be woken for the answer as the night ends.
device-passed = Passed. You can still change your mind.
device-pass = Pass
device-check = Check No. { $seat }
device-choose = Choose No. { $seat }
device-nobody-chosen = Pick a player
device-accepted = Noted
tidings-none = No news
tidings-new-card = Your new card
ballot-who = Who votes?
    .hint = Take the device and tap your own name.
ballot-yours = { $player } votes
    .hint = Hold the device so that nobody else sees it.
ballot-cast = Done, passing it on
    .blank = Blank, passing it on
device-talk = The town talks
device-talk-hint = No nominations: anyone can be voted for.
device-few-votes = Votes entered: { $cast } of { $of }. Count them without the rest?
device-own-seat = My seat
device-guests = For the guests
`;export{e as default};