var e=`## The finale

finale-title = The evening’s finale
finale-sum = Games played: { $games }. Diplomas: { $n }.
finale-begin = Begin
finale-skip = Show all
finale-next = Next · { $n } of { $of }
finale-back = Back
finale-leave = Back to the game
finale-thanks = Thank you for playing!
finale-print = Print diplomas
finale-print-one = Print this diploma
finale-mine = My diploma
finale-save = Save the picture
finale-failed = The diplomas did not arrive. Check the connection.
finale-retry = Try again

diploma-heading = Diploma
diploma-event = Game night
diploma-for = receives the award

## Titles, as many for each merit as WORDINGS in story/diplomas.py says, and the figure behind them.
## They have no gender, and suit a children’s party.

diploma-champion = The Evening’s Cup
    .why = More wins than anyone: { $n }
diploma-alone = A Solo Triumph
    .why = Games won alone: { $n }
diploma-saves =
    { $wording ->
       *[0] To the Rescue
        [1] The Lifeline
    }
    .why = Rescues at night: { $n }
diploma-finds =
    { $wording ->
       *[0] Hot on the Trail
        [1] The Art of Deduction
    }
    .why = Checks on target: { $n } of { $of }
diploma-unbeaten =
    { $wording ->
       *[0] Unbeaten
        [1] A Winning Streak
    }
    .why = Games won: { $n } of { $of }
diploma-intuition =
    { $wording ->
       *[0] Sixth Sense
        [1] A Fine Instinct
        [2] Prophetic Dreams
    }
    .why = Right guesses at night: { $n } of { $of }
diploma-aim =
    { $wording ->
       *[0] A Vote Well Cast
        [1] Eagle Eye
        [2] Bullseye
    }
    .why = Votes on target: { $n } of { $of }
diploma-disguise =
    { $wording ->
       *[0] The Perfect Disguise
        [1] Best Performance
        [2] A Straight Face
    }
    .why = Games to the very end in a secret role: { $n }
diploma-comeback = The Will to Win
    .why = The win came on try number { $n }
diploma-accuser = A Bold Theory
    .why = Nominations on target: { $n } of { $of }
diploma-lucky = A Lucky Star
    .why = Narrow escapes: { $n }
diploma-first-out = A Front-Row Seat
    .why = Times first to join the audience: { $n }
diploma-persuader = The Gift of Persuasion
    .why = Tough votes weathered: { $n }
diploma-survivor =
    { $wording ->
       *[0] A Tough Nut
        [1] Nerves of Steel
        [2] Staying Power
    }
    .why = Games from start to finish: { $n } of { $of }
diploma-team =
    { $wording ->
       *[0] Team Spirit
        [1] All for the Team
    }
    .why = Wins that the team carried home: { $n }
diploma-wins =
    { $wording ->
       *[0] A Taste of Victory
        [1] A Winning Mood
        [2] The Lucky Card
        [3] The Finest Hour
    }
    .why = Games won: { $n } of { $of }
diploma-answers = An Inquiring Mind
    .why = Answers found at night: { $n }
diploma-care = A Kind Heart
    .why = Nights spent looking after others: { $n }
diploma-trusted =
    { $wording ->
       *[0] Above Suspicion
        [1] The Town’s Trust
        [2] A Spotless Name
    }
    .why = Votes with no hand against: { $n } of { $of }
diploma-versatile = A Thousand Faces
    .why = Different roles in one evening: { $n }
diploma-owl =
    { $wording ->
       *[0] The Night Shift
        [1] Night Owl
    }
    .why = Moves at night: { $n }
diploma-visited = Star of the Night
    .why = Nights at the centre of attention: { $n }
diploma-majority =
    { $wording ->
       *[0] The Voice of the Town
        [1] Shoulder to Shoulder
    }
    .why = Votes with the majority: { $n } of { $of }
diploma-dissent = An Independent Mind
    .why = Votes against the tide: { $n }
diploma-spotlight =
    { $wording ->
       *[0] In the Spotlight
        [1] The Great Mystery
    }
    .why = Votes in a leading role: { $n }
diploma-faithful =
    { $wording ->
       *[0] True to the Game
        [1] From First to Last
    }
    .why = Every game of the evening played: { $n }
diploma-rounds =
    { $wording ->
       *[0] Here Comes the Dawn
        [1] Calm and Steady
        [2] Good Morning, Town
        [3] Unafraid of the Dark
    }
    .why = Dawns greeted: { $n }
diploma-guest =
    { $wording ->
       *[0] The Key to the Town
        [1] A Seat of Honour
        [2] Part of the Story
        [3] A Spirit of Adventure
        [4] Good Company
        [5] A Love of Mysteries
        [6] A Part Well Played
        [7] A Welcome Guest
    }
    .why = Games played: { $n }
`;export{e as default};