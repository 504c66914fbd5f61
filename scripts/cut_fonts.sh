#!/bin/sh
# Cuts out of the fonts the little that a Russian page needs of them: the Russian alphabet, digits and punctuation,
# and for text the plain Latin alphabet. Needs uv, and frontend/node_modules.
set -eu
cd "$(dirname "$0")/../frontend"
mkdir -p src/art/fonts

cut() {
    # The cut keeps the copyright and the licence, but not the font's name, which its licence may reserve.
    uvx --from 'fonttools[woff]' pyftsubset "node_modules/@fontsource/$1/files/$1-$2-normal.woff2" \
        --unicodes="$4" --layout-features=kern,lnum,tnum \
        --name-IDs=0,13,14 --flavor=woff2 --output-file="src/art/fonts/$3.woff2"
}

MARKS=A0,AB,B7,BB,2013,2014,2026
cut golos-text latin-400 text 20-7E,$MARKS
cut golos-text latin-600 text-bold 20-7E,D7,$MARKS
cut playfair-display latin-700 display 20-40,$MARKS

RUSSIAN=401,410-44F,451,2116
cut golos-text cyrillic-400 text-russian $RUSSIAN
cut golos-text cyrillic-600 text-bold-russian $RUSSIAN
cut playfair-display cyrillic-700 display-russian $RUSSIAN
