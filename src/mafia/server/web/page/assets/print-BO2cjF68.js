var e=`## Cards, seat numbers and the rules on paper

print-what = What to print
print-cards = Cards
    .about = The whole deck, nine cards of 63 × 88 mm to an A4 sheet. Print at 100% and cut by the marks in the margins.
print-seats = Seats
    .about = Four numbers to an A4 sheet. Cut along the solid lines, and fold each into a tent along the dotted one.
print-rules = Rules
    .about = One A4 page for this deck and these rules. The more kinds of card, the shorter the text.
print-backs = With backs
    .about = Print on both sides, flipping on the long edge.
print-names = With names
print-seat-count = Seats
print-copy = №{ $n }
print-house = House rules
print-no-deck = The deck follows the number of players. To print it beforehand, type the guests in or seat bots in their places.
print-go =
    { $n ->
        [0] Print
        [one] Print · { $n } page
       *[other] Print · { $n } pages
    }
print-pdf = No printer? Choose “Save as PDF” in the print window, or “Share” on an iPhone.
`;export{e as default};