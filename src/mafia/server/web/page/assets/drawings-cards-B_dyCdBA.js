var e={"cards/armed_commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V161h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 153h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V246l14-22 62-20 6-24 7-8-6-26-5-18 4-22h66l4 22-5 18-6 26 7 8 6 24 62 20 14 22v44z"/>
<path fill="#2d3853" d="M94 184l31 30-14 28-28-20 8-8-3-8zM156 184l-31 30 14 28 28-20-8-8 3-8z"/>
<path fill="#f3ead8" d="M103 184l20 13-10 9z"/>
<path fill="#c8322b" d="M172 230h24v5h-24z"/>
<path fill="#9597a0" d="M147 184l-20 13 10 9zM30 225l50-16 2 8-49 16zM220 225l-50-16-2 8 49 16z"/>
<path stroke="#2d3853" stroke-width="9" d="M60 226l64 64"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="round" stroke-dasharray="0 22" d="M148 252v30"/>
<path fill="#2d3853" d="M127 120h28l-1 29-7 23-13 14h-10z"/>
<path fill="#f3ead8" d="M95 122l26 2h5l3 23-5 3-7-2-2 2 11 5 1 15-10 3 10 2 1 11h-12l-13-14-7-23z"/>
<path fill="#0d1220" d="M95 118h60l-3 14-18 3-4-9h-9l-2 9-4-2q-9 3-17-2zM99 160q8 3 13-3 6-5 13-1 7-4 13 1 5 6 13 3-6 11-26 4-20 7-26-4zM125 154l5-7 5 3z"/>
<path fill="#f3ead8" d="M101 128l15 1q-8 5-15-1z"/>
<path fill="#9597a0" d="M135 129l14-1q-6 6-14 1z"/>
<circle cx="109" cy="129" r="2.5" fill="#0d1220"/>
<circle cx="142" cy="129" r="2.5" fill="#0d1220"/>
<path fill="#9597a0" d="M97 140q4 6 11 8l-8 5z"/>
<path fill="#0d1220" d="M90 100 74 86l18-16 33-8 33 8 18 16-16 14 4 16q-39 20-78 0z"/>
<path fill="#2d3853" d="M80 86l14-13 29-7-17 12-10 17z"/>
<path stroke="#2d3853" stroke-width="1.5" d="M157 73l-5 20"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="4.6" d="M91 99q34-7 68 0"/>
<path stroke="#9597a0" stroke-width="4" stroke-dasharray="0 4.6 4.6 0" d="M91 103q34-7 68 0"/>
<path fill="#9597a0" d="M93 114q12 6 31 7-20 3-31-7z"/>
<path fill="#f3ead8" d="M125 70l8 3v8q-2 7-8 10-6-3-8-10v-8z"/>
<path fill="#c8322b" d="m125 74 4 6-4 6-4-6z"/>
<g transform="translate(184 258)">
<path fill="#f3ead8" d="M0-19q7 5 15 4V2Q13 14 0 20-13 14-15 2v-17q8 1 15-4z"/>
<path fill="#0d1220" d="M0.0 -12.0 2.9 -4.0 11.4 -3.7 4.8 1.5 7.1 9.7 0.0 5.0 -7.1 9.7 -4.8 1.5 -11.4 -3.7 -2.9 -4.0z"/>
</g>
<g transform="rotate(-8 58 200)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" stroke-linejoin="round" d="M50 104h11v52h7v34l-3 8 22 12-6 20-30-10-7-18-5-5 5-7v-34h3v-40l-4-2v-6z"/>
<path fill="#9597a0" d="M52 109h3v47h-3zM47 160h18v24H47z"/>
<path stroke="#0d1220" stroke-width="2" d="M53 160v24m6-24v24"/>
<path fill="#f3ead8" d="M47 206l14-9 10-9q7 1 4 7l-5 6 16 8q5 6 0 10 2 7-4 9l-6 16-26-6z"/>
<path stroke="#0d1220" stroke-width="1.5" d="m68 207 17 9m-20-1 16 9"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="m44 234 38 9-8 54-44-8z"/>
<path fill="#c8322b" d="m56 72 4 13 11-5-7 11 8 5-16 4-16-4 8-5-7-11 11 5z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/bodyguard":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M0 290v-66q4-24 36-32l54-14 4-26h62l4 26 54 14q32 8 36 32v66z"/>
<path fill="#2d3853" d="M90 182l35 80-48-44 10-12-16-6z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M90 182l35 80-48-44 10-12-16-6z"/>
<path fill="#f3ead8" d="M98 184l27 12v58z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M98 184l27 12v58z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<g transform="translate(125 130) scale(1.14 1) translate(-125 -134)">
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path fill="#0d1220" d="M91 120V78q34-9 68 0v42l-5-2-2-22H98l-2 22z"/>
<path stroke="#2d3853" stroke-width="2" stroke-dasharray="0 5" d="M100 84h50m-47 6h46"/>
<path fill="#0d1220" d="M93 120h64v7l-4 12q-12 5-22-2l-4-9h-4l-4 9q-10 7-22 2l-4-12z"/>
<path stroke="#f3ead8" stroke-width="2" d="M103 135l8-10m-1 10 3-4"/>
<path stroke="#9597a0" stroke-width="2" d="M137 135l8-10"/>
<path stroke="#9597a0" stroke-width="1.5" d="M104 108h17"/>
</g>
<circle cx="166" cy="130" r="4" fill="#c8322b"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M167 135q10 4 2 8 10 3 2 8 10 3 2 8 9 4 0 9l-6 12"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M22 250q4-14 24-12l124 14-4 34H40q-20-8-18-36z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M228 246q-4-14-24-12L84 256l4 30h122q20-10 18-40z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M76 256l10-1 4 30H79z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M76 258q-22-8-26 4l2 18 27 4z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M52 267h14m-13 7h14"/>
<path stroke="#9597a0" stroke-width="1.5" d="M98 257l100-18"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/don":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V181h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 173h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<path fill="#0d1220" d="M10 290V236q8-26 36-34 6-24 40-30l4-12-3-20-4-14 5-20h74l5 20-4 14-3 20 4 12q34 6 40 30 28 8 36 34v54z"/>
<path fill="#2d3853" d="M86 177q-30 6-35 29-10 14 0 26-2 16 12 24 4 16 20 20l6 10h16q-22-50-19-109zM164 177q30 6 35 29 10 14 0 26 2 16-12 24-4 16-20 20l-6 10h-16q22-50 19-109z"/>
<path fill="#f3ead8" d="M99 188q26 18 52 0l-26 84z"/>
<path fill="#9597a0" d="M125 197q14 0 26-9l-26 84z"/>
<path fill="#0d1220" d="M107 201l15 6h6l15-6v20l-15-6h-6l-15 6z"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="round" stroke-dasharray="0 13" d="M125 228v28"/>
<path fill="#2d3853" d="M127 117h31l0 38q0 16-10 25-10 10-24 10z"/>
<path fill="#f3ead8" d="M92 117l27 5 2-3h5l3 26-5 3-8-2-2 3 11 5 2 16-12 3 12 3 1 13q-16 2-26-9-11-9-10-26z"/>
<path fill="#0d1220" d="M96 122l24 3-1 9-4-3q-8 4-16-1zM131 125l23-4-3 9-19 4zM103 165q6-12 21-11 16-1 23 11-12-1-22-5-10 4-22 5zM112 168q14-4 28 0l-14 2zM125 154l5-9 7 4z"/>
<path fill="#f3ead8" d="M101 127l15 2q-8 4-15-2z"/>
<path fill="#9597a0" d="M135 129l14-2q-6 6-14 2z"/>
<circle cx="109" cy="128.5" r="2.4" fill="#0d1220"/>
<circle cx="142" cy="128.5" r="2.4" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="1.5" d="M100 136q8 4 15 0M112 146q-10 8-13 20M106 178q8 6 18 5"/>
<path fill="#0d1220" d="M85 132q-8-36 8-52 12-12 32-12t32 12q16 16 8 52l-7-8H92z"/>
<path fill="#f3ead8" d="M92 123l2-21q8-2 10-10 10 7 21 7l2 24z"/>
<path fill="#2d3853" d="M125 99q11 0 21-7 2 8 10 10l2 21h-31z"/>
<path stroke="#9597a0" stroke-width="2" stroke-linecap="round" d="M107 86q0-7 5-11m4 16q-1-10 3-18m6 20V73M90 116q-2-14 6-26m64 26q2-14-6-26M103 107q10 3 19 2"/>
<path fill="#0d1220" d="m96 114 25 6v6l-25-5zm58 0-23 6v6l23-5z"/>
<circle cx="142" cy="130" r="11" stroke="#f3ead8" stroke-width="2"/>
<path stroke="#f3ead8" stroke-width="1.2" stroke-dasharray="3 2" d="M152 135q16 40 6 78"/>
<path fill="#c8322b" d="M86 176l13 6q-2 56 12 104H90q-12-54-4-110zm78 0-13 6q2 56-12 104h21q12-54 4-110z"/>
<path stroke="#9597a0" stroke-width="5" d="M198 232v58"/>
<circle cx="198" cy="224" r="11" fill="#f3ead8"/>
<path fill="#9597a0" d="M192 235h12v5h-12zm6-22a11 11 0 0 1 0 22q8-11 0-22z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/framer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M24 290q0-62 30-84l34-26h74l34 26q30 22 30 84z"/>
<path fill="#2d3853" d="M86 176l39 60v40l-44-50 8-10-16-6z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M86 176l39 60v40l-44-50 8-10-16-6z"/>
<path fill="#9597a0" d="M104 194l21 12v30z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M104 194l21 12v30z"/>
<g transform="rotate(-8 125 150)">
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="104" cy="131" r="3" fill="#0d1220"/>
<circle cx="136" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M116 164q12-6 24 0-10 12-24 0z"/>
<path fill="#f3ead8" d="M122 162h9v6h-9z"/>
<path fill="#0d1220" d="M88 122q-12-24 8-40 34-16 62 2 14 16 2 34l-8-6q-40-6-78 10 2-8 12-14z"/>
<path stroke="#9597a0" stroke-width="1.20" d="M96 88l60 8m-66 3 40 4m-22-23-5 24m19-27-3 25m17-22-2 22"/>
<path stroke="#2d3853" stroke-width="3" d="M82 116q34-12 70-7"/>
</g>
<path stroke="#0d1220" stroke-width="19" d="M172 132q20 26-4 58"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M160 118q14-6 22 8 18 38-8 74-12 8-22-4l8-16 9 2q10-18 3-38l-11 0z"/>
<path stroke="#0d1220" stroke-width="11" d="M176 152h14m-14 8h15m-16 8h14"/>
<path stroke="#9597a0" stroke-width="7" d="M176 152h14m-14 8h15m-16 8h14"/>
<path stroke="#f3ead8" stroke-width="2" d="M164 204q14 4 4 10-8-2 4 0t4 12q-10-2 2 0t4 14q-10-2 2 0t2 14q-10-2 2 0t0 14q-10-2 2 0t0 18"/>
<g transform="rotate(-12 66 254)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M36 234h62v40H36z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M36 234l31 24 31-24"/>
<circle cx="67" cy="257" r="5" fill="#c8322b"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/hitman":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164l14-2 15 2-15 3z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path fill="#9597a0" d="M96 142l12 6-5 18zM100 104q4-16 18-20-12 10-14 24z"/>
<path fill="#0d1220" d="M154 142l-12 6 5 18z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M108 111h13"/>
<path stroke="#0d1220" stroke-width="1.5" d="M131 111h12"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="2 3" stroke-linecap="butt" d="M138 88q10 8 10 22"/>
<g transform="rotate(7 192 220)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M184 96h16v64h-16z"/>
<path fill="#9597a0" d="M187 100h3v56h-3z"/>
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M188 160h8v6h4v62l-5 8H160l-4-18 18-2q-4-18 9-18v-32h5z"/>
<path fill="#9597a0" d="M186 170h4v46h-4z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M192 212h6m-6 5h6"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M156 250l32-2 8 50h-42z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M156 244h33v9h-33z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M156 244l-4-22q2-10 10-8l14 2 4-22q6-2 6 4l2 46z"/>
<path stroke="#0d1220" stroke-width="2" d="M162 218v14m8-13v13"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/immortal":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V186h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 178h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#0d1220" d="M104 204 54 124q26 4 44 30z"/>
<path fill="#2d3853" d="M96 186 66 134q16 6 28 26z"/>
<path fill="#2d3853" d="M30 240l12-30 10 14 10-22 10 16 12-18 10 22q-36 2-64 18z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M104 204 54 124q26 4 44 30z"/>
<path fill="#2d3853" d="M96 186 66 134q16 6 28 26z"/>
<path fill="#2d3853" d="M30 240l12-30 10 14 10-22 10 16 12-18 10 22q-36 2-64 18z"/>
</g>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M98 120l22 6q0 13-10 13t-12-19z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 120l22 6q0 13-10 13t-12-19z"/>
<circle cx="110" cy="131" r="2.5" fill="#f3ead8"/>
<circle cx="140" cy="131" r="2.5" fill="#f3ead8"/>
<path fill="#9597a0" d="M96 142l14 7-5 17-4-4z"/>
<path fill="#0d1220" d="M154 142l-14 7 5 17 4-4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M105 164l20-10 20 10q-2 44-20 84-18-40-20-84z"/>
<path fill="#9597a0" d="M126 157l17 8q-2 38-17 76z"/>
<path fill="#0d1220" d="M114 167q11-5 22 0l-11 3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M115 180l5 32"/>
<path fill="#0d1220" d="M89 112 80 54l19 26 7-38 12 32 7-44 7 44 12-32 7 38 19-26-9 58q-36-8-72 0z"/>
<path fill="#2d3853" d="M93 100l-6-26 14 18 6-30 8 22-1 13z"/>
<path stroke="#9597a0" stroke-width="3" d="M90 106q35-8 70 0"/>
<path fill="#c8322b" d="M125 78l6 10-6 10-6-10z"/>
<path fill="#2d3853" stroke="#f3ead8" stroke-width="2" d="M172 224h36q0 18-14 25 14 7 14 25h-36q0-18 14-25-14-7-14-25z"/>
<path fill="#c8322b" d="M178 234h24q-4 10-12 13-8-3-12-13zM177 272q4-10 13-12 9 2 13 12z"/>
<path stroke="#f3ead8" stroke-width="5" d="M168 222h44m-44 54h44"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/jester":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V170h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 162h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M72 232l16 24-16 26-16-26zM108 240l16 22-16 26-16-26z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M72 232l16 24-16 26-16-26zM108 240l16 22-16 26-16-26z"/>
<path fill="#c8322b" d="M125 246l9 14-9 14-9-14z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M104 180l-46 26 28 4-8 26 28-16 19 26v-60z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M104 180l-46 26 28 4-8 26 28-16 19 26v-60z"/>
</g>
<path fill="#9597a0" d="M126 190l20-8 42 23-26 4 7 23-26-14-17 25z"/>
<circle cx="57" cy="207" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="193" cy="207" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="77" cy="238" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<circle cx="173" cy="238" r="5" fill="#9597a0" stroke="#0d1220" stroke-width="1.5"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#9597a0" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M109 114l6 16-6 22-6-22z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M109 114l6 16-6 22-6-22z"/>
<circle cx="109" cy="130" r="3.5" fill="#f3ead8"/>
<circle cx="141" cy="130" r="3.5" fill="#f3ead8"/>
<circle cx="109" cy="130" r="1.80" fill="#0d1220"/>
<circle cx="141" cy="130" r="1.80" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="2" d="M99 120q8-10 20-4"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M99 120q8-10 20-4"/>
<path fill="#0d1220" d="M103 154q22 16 44 0-6 22-22 22t-22-22z"/>
<path fill="#f3ead8" d="M109 161q16 7 32 0l-3 5q-13 5-26 0z"/>
<circle cx="125" cy="148" r="5" fill="#c8322b"/>
<path fill="#0d1220" d="M112 100q-10-50 28-66 16-4 22 10-22 0-20 56z"/>
<path fill="#0d1220" d="M90 118q-6-30-24-22-10 6-14 20-10-44 24-48 36-2 50 36z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M90 118q-6-30-24-22-10 6-14 20-10-44 24-48 36-2 50 36z"/>
</g>
<path fill="#2d3853" d="M92 98Q76 80 58 94q6-22 24-20 22 2 34 24zM120 92q-2-34 16-50-10 22-6 50z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M89 104q36-14 72 0v10q-36-12-72 0z"/>
<circle cx="52" cy="122" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="198" cy="122" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="166" cy="49" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="2.5"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/journalist":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V138h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 130h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M104 194l21 10v36z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M104 194l21 10v36z"/>
<path fill="#0d1220" d="M82 166q-8-40 6-62h74q14 22 6 62-10 12-24 6h-38q-14 6-24-6z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#c8322b" d="M114 163q7-6 11-3 4-3 11 3-5 8-11 8t-11-8z"/>
<path stroke="#0d1220" stroke-width="1.20" d="M114 163q11 3 22 0"/>
<path stroke="#0d1220" stroke-width="2" d="M101 130l-4-4"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M101 130l-4-4"/>
<path fill="#0d1220" d="M90 140V96h70v44q-8-14-10-30-22 10-50 2-2 16-10 28z"/>
<path stroke="#2d3853" stroke-width="2.5" d="M85 126q-3 22 3 38"/>
<path stroke="#2d3853" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M85 126q-3 22 3 38"/>
<g transform="rotate(9 125 95)">
<path fill="#0d1220" d="M91 96l6-30q28-12 56 0l6 30 22 6q-56 20-112 0z"/>
<path fill="#2d3853" d="M101 69l12-4-4 21H97z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M134 62l22 3-4 30-22-3z"/>
<path stroke="#0d1220" stroke-width="2" d="M138 70l13 2m-14 5 13 2"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M92 93q33 7 66 0"/>
</g>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M62 196v50h20"/>
<circle cx="58" cy="178" r="23" fill="#f3ead8" stroke="#0d1220" stroke-width="3"/>
<circle cx="58" cy="178" r="15" fill="#9597a0"/>
<path fill="#f3ead8" d="M58 163 60 173 69 167 63 176 73 178 63 180 69 189 60 183 58 193 56 183 47 189 53 180 43 178 53 176 47 167 56 173z"/>
<circle cx="58" cy="178" r="4" fill="#c8322b"/>
<path fill="#2d3853" stroke="#f3ead8" stroke-width="2" d="M80 228h22l5-10h36l5 10h22v54H80z"/>
<path fill="#9597a0" d="M81 229h88v10H81z"/>
<circle cx="125" cy="254" r="21" fill="#0d1220" stroke="#f3ead8" stroke-width="3"/>
<circle cx="125" cy="254" r="13" stroke="#9597a0" stroke-width="2"/>
<circle cx="120" cy="249" r="4" fill="#f3ead8"/>
<circle cx="160" cy="249" r="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="11" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#0d1220" stroke-width="11" transform="matrix(-1 0 0 1 250 0)" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M70 256h14m-14 8h15m-14 8h13"/>
<path stroke="#9597a0" stroke-width="7" transform="matrix(-1 0 0 1 250 0)" d="M70 256h14m-14 8h15m-14 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/judge":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V130h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 122h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path stroke="#2d3853" stroke-width="2" d="M60 222q-8 30-6 66m26-72q-6 36-2 72"/>
<path stroke="#2d3853" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M60 222q-8 30-6 66m26-72q-6 36-2 72"/>
<path fill="#c8322b" d="M88 204l10-4 6 90H92z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M88 204l10-4 6 90H92z"/>
<path fill="#f3ead8" d="M124 196h-12l-6 50 18 3z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M124 196h-12l-6 50 18 3z"/>
<path fill="#0d1220" d="M78 190V110q0-46 47-46t47 46v80z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M101 138q7 4 14 0M112 148q-8 8-9 20"/>
<path stroke="#0d1220" stroke-width="2" d="M100 139h18q-2 8-9 8t-9-8m18 0q7-4 14 0"/>
<path stroke="#9597a0" stroke-width="2" d="M132 139h18q-2 8-9 8t-9-8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3" d="M125 98q-22-6-32 12l-10-4q2-38 42-38z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" transform="matrix(-1 0 0 1 250 0)" d="M125 98q-22-6-32 12l-10-4q2-38 42-38z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M120 77q-20 0-28 20m28-11q-14 0-21 12"/>
<path stroke="#0d1220" stroke-width="19" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#0d1220" stroke-width="19" transform="matrix(-1 0 0 1 250 0)" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#f3ead8" stroke-width="12" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#9597a0" stroke-width="12" transform="matrix(-1 0 0 1 250 0)" d="M88 112h-8m6 15H76m9 15H73m12 15H72m14 15H73m15 15H77"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 15" d="M76 127q-6 30 0 62"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 15" transform="matrix(-1 0 0 1 250 0)" d="M76 127q-6 30 0 62"/>
<g transform="rotate(18 196 230)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M192 200h8v84h-8z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M172 180h48v26h-48z"/>
<path fill="#9597a0" d="M173 197h46v8h-46z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M167 176h9v34h-9zm49 0h9v34h-9z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M176 266h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M182 244h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M182 244h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/kamikaze":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M92 196q-26 6-24 24 8 18 30 14l14-14z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M92 196q-26 6-24 24 8 18 30 14l14-14z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M150 186q24-16 40-6t34-8l-6 14 10 6q-20 14-38 4t-34 6z"/>
<path fill="#0d1220" d="M84 170q-8-60 4-80 12-22 37-22t37 22q12 20 4 80l-14 6H98z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M107 158q18 6 36 0-4 14-18 14t-18-14z"/>
<path fill="#9597a0" d="M126 163q8 0 15-3-4 10-15 11z"/>
<path fill="#0d1220" d="M90 122q-2-50 35-50t35 50q-10-10-35-8-25-2-35 8z"/>
<ellipse cx="86" cy="138" rx="5" ry="12" fill="#2d3853"/>
<ellipse cx="164" cy="138" rx="5" ry="12" fill="#2d3853"/>
<path stroke="#2d3853" stroke-width="2" d="M125 72v18"/>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M86 102h78"/>
<ellipse cx="107" cy="98" rx="15" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="143" cy="98" rx="15" ry="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#9597a0" stroke-width="3" d="M101 103l10-11"/>
<path stroke="#f3ead8" stroke-width="3" d="M137 103l10-11"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M98 184q27 16 54 0l4 14q-31 20-62 0z"/>
<path fill="#9597a0" d="M127 193q13-1 24-8l4 13q-13 8-28 9z"/>
<path stroke="#9597a0" stroke-width="3" d="M90 222q-2-22-22-22t-14-16"/>
<path fill="#c8322b" d="M52 157 55 169 65 163 59 173 71 176 59 179 65 189 55 183 52 195 49 183 39 189 45 179 33 176 45 173 39 163 49 169z"/>
<path fill="#f3ead8" d="M52 168 54 172 58 170 56 174 60 176 56 178 58 182 54 180 52 184 50 180 46 182 48 178 44 176 48 174 46 170 50 172z"/>
<g transform="rotate(-20 100 252)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M91 212h18v12H91z"/>
<circle cx="100" cy="256" r="35" fill="#0d1220" stroke="#f3ead8" stroke-width="2.5"/>
<path fill="#2d3853" d="M118 232q22 26-4 52 14-26 4-52z"/>
<path stroke="#f3ead8" stroke-width="4" d="M76 252q2-14 16-19"/>
</g>
<path stroke="#0d1220" stroke-width="11" d="M128 252l14-4m-16 13 17-4m-19 13 17-4"/>
<path stroke="#9597a0" stroke-width="7" d="M128 252l14-4m-16 13 17-4m-19 13 17-4"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/lawyer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path stroke="#2d3853" d="M34 228v60m12-64v64m12-69v70m12-74v74m12-44v44"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M107 198l16 6h4l16-6v18l-16-6h-4l-16 6z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="111" cy="131" r="3" fill="#0d1220"/>
<circle cx="143" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164q17 2 31-7-8 14-31 7z"/>
<path fill="#9597a0" d="M117 173l9 1v3q-6 0-9-4z"/>
<path fill="#0d1220" d="M123 155q-8 0-15 4 8 1 15-1z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M123 155q-8 0-15 4 8 1 15-1z"/>
<path fill="#0d1220" d="M89 126q-8-52 36-54 44 2 36 54l-6-2-3-22q-18 0-27-14-9 14-27 14l-3 22z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M118 80q-6 14-21 15m14-17q-6 9-12 10"/>
<path stroke="#2d3853" stroke-width="2" d="M132 80q6 14 21 15"/>
<circle cx="109" cy="131" r="10" stroke="#0d1220" stroke-width="2"/>
<circle cx="141" cy="131" r="10" stroke="#9597a0" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2" d="M119 129q6-5 12 0"/>
<path stroke="#0d1220" stroke-width="7" d="M192 170v90m-28-72 54-12"/>
<path stroke="#f3ead8" stroke-width="3" d="M192 170v90m-28-72 54-12"/>
<circle cx="192" cy="168" r="5" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M152 228l13-40 13 40m27-22 12-30 12 30"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M149 228h32q-3 12-16 12t-16-12zM202 206h30q-3 11-15 11t-15-11z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M156 227v-6h18v6zm3-6v-6h13v6z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M179 274h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M185 252h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M185 252h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/lucky":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M107 158q18 6 36 0-4 14-18 14t-18-14z"/>
<path fill="#9597a0" d="M126 163q8 0 15-3-4 10-15 11z"/>
<path fill="#0d1220" d="M99 118q9-9 20-2v2q-10-3-20 0zM131 123q10-5 20 0-10-1-20 2zM100 131q9-9 18 0-9-4-18 0z"/>
<circle cx="109" cy="130" r="3.40" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="2.5" d="M134 132q7-6 15 0"/>
<path stroke="#9597a0" stroke-width="1.5" d="M102 152q-1 6 3 9"/>
<path fill="#0d1220" d="M89 124V96h72v28l-7-2-2-14q-14 6-24-2-12 12-30 4l-2 12z"/>
<g transform="rotate(-12 125 95)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="4" d="M92 94V66q33-9 66 0v28z"/>
<path fill="#9597a0" d="M132 63q13 0 24 4v26h-24z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M92 80q33-5 66 0v14H92z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="4" d="M66 99q59-17 118 0-59 12-118 0z"/>
</g>
<g transform="rotate(10 192 205)">
<path stroke="#0d1220" stroke-width="17" d="M174 168c-16 56 52 56 36 0"/>
<path stroke="#f3ead8" stroke-width="11" stroke-linecap="butt" d="M174 168c-16 56 52 56 36 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M165 162h17v7h-17zm37 0h17v7h-17z"/>
<path stroke="#0d1220" stroke-width="3" stroke-dasharray="0 11" d="M172 178c-4 42 44 42 40 0"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M174 242h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M180 220h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M180 220h16m-17 8h18m-18 8h17m-15 8h13"/>
<g transform="translate(62 248)">
<path stroke="#f3ead8" stroke-width="2.5" d="M0 0q2 14 10 22"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" d="M0 0c-20-10-8-24 0-15C8-24 20-10 0 0c10-20 24-8 15 0C24 8 10 20 0 0c20 10 8 24 0 15C-8 24-20 10 0 0c-10 20-24 8-15 0C-24-8-10-20 0 0z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/mayor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V170h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 162h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M8 290v-36q4-28 34-36l50-22h66l50 22q30 8 34 36v36z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" d="M109 200l14 5h4l14-5v16l-14-5h-4l-14 5z"/>
<path fill="#9597a0" d="M52 216l24-10 104 84h-38z"/>
<path stroke="#2d3853" stroke-width="2" d="M59 214l92 76M70 209l100 80"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v16q5 16 2 30-5 26-32 27z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M94 114q-14 16-12 40 2 18 18 16 8-10 0-26z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M94 114q-14 16-12 40 2 18 18 16 8-10 0-26z"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M125 153q-12-4-18 5-5 2-9-3 2 16 27 7z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M125 153q12-4 18 5 5 2 9-3-2 16-27 7z"/>
<path fill="#0d1220" d="M117 169q8 3 16 0-8 7-16 0z"/>
<path fill="#0d1220" d="M94 100 88 40q37-10 74 0l-6 60q14 0 22-6-2 20-53 20T72 94q8 6 22 6z"/>
<path fill="#2d3853" d="M95 45l14-3 2 46-12-1z"/>
<path fill="#9597a0" d="M94 88q31 6 62 0l-1 10q-30 6-60 0z"/>
<path stroke="#9597a0" stroke-width="5" stroke-dasharray="0 7" d="M160 204q26 14 26 34"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M187 234 191 241 199 238 198 246 206 248 201 254 206 260 198 262 199 270 191 267 187 274 183 267 175 270 176 262 168 260 173 254 168 248 176 246 175 238 183 241z"/>
<circle cx="187" cy="254" r="8" fill="#c8322b"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/miller":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V160h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 152h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="translate(26 -14) rotate(7 125 105)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M90 100l8-38q2-10 14-9l13 4 13-4q12-1 14 9l8 38q18-2 30 6-14 10-32 14l-4 44 50 40v100H70V160l26-4-4-36q-18-4-32-14 12-8 30-6z"/>
<path fill="#2d3853" d="M92 88q33 9 66 0l2 10q-35 9-70 0z"/>
<path fill="#c8322b" d="M134 126l17-4q-6 10-17 4z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M134 126l17-4q-6 10-17 4z"/>
</g>
<g transform="translate(-22 22)">
<path fill="#0d1220" d="M34 290q0-56 26-72l38-20h54l38 20q26 16 26 72z"/>
<path fill="#0d1220" d="M84 172q-10-98 41-100 51 2 41 100l-12-8-4 14h-50l-4-14z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M110 168q15-11 30 0-15-4-30 0z"/>
<path fill="#9597a0" d="M117 173l9-1v3z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M102 138q7 4 13 0"/>
<path fill="#0d1220" d="M90 150V100q6-26 35-26t35 26v50l-10-34-6 6-10-24-12 14-2-14-18 18z"/>
<path stroke="#2d3853" stroke-width="2" d="M116 80q-20 10-24 44"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M96 184q29 16 58 0l6 18q-35 20-70 0z"/>
<path fill="#2d3853" d="M127 193q14-1 26-8l6 16q-14 9-32 10z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M98 210l22 3-2 48-6-6-5 7-5-7-7 5z"/>
<path stroke="#2d3853" stroke-width="2" d="M150 214l10 20-12 8 4 24"/>
<path fill="#c8322b" d="M172 236h16v16h-16z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M177 234v5m6-5v5m-13 5h5m10 0h5"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/prosecutor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V130h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 122h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
<path fill="#9597a0" d="M50 224l38-16 3 8-38 16z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M50 224l38-16 3 8-38 16z"/>
<circle cx="70" cy="220" r="3" fill="#c8322b"/>
<circle cx="180" cy="220" r="3" fill="#c8322b"/>
<circle cx="125" cy="62" r="18" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="1.5" d="M114 60q4-10 14-9"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M113 165q12-7 24 0-12 5-24 0z"/>
<path fill="#c8322b" d="M116 166q9 2 18 0-9 7-18 0z"/>
<path fill="#0d1220" d="M89 130q-10-56 36-58 46 2 36 58l-7-6q-4-26-29-32-25 6-29 32z"/>
<path fill="#9597a0" d="M118 78q-22 6-24 36 8-24 27-28z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M96 124l24 3q0 12-10 12t-14-15z"/>
<path stroke="#9597a0" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M96 124l24 3q0 12-10 12t-14-15z"/>
<path stroke="#0d1220" stroke-width="2" d="M120 129h10"/>
<circle cx="92" cy="148" r="3" fill="#f3ead8"/>
<circle cx="158" cy="148" r="3" fill="#f3ead8"/>
<g transform="rotate(-6 70 260)">
<path fill="#2d3853" stroke="#9597a0" stroke-width="2" d="M44 238h54v56H44z"/>
<path fill="#f3ead8" d="M54 248h34v14H54z"/>
<path stroke="#0d1220" stroke-width="2" d="M59 255h24"/>
<path fill="#c8322b" d="M48 226h9v12h-9z"/>
</g>
<g transform="rotate(10 186 250)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M158 214h58v80h-58z"/>
<path fill="#9597a0" d="M200 215h15v78h-15z"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="butt" d="M168 226h38"/>
<path stroke="#0d1220" stroke-width="1.5" d="M166 237h42m-42 7h42m-42 7h22"/>
<path fill="#c8322b" d="M196 254 199 258 204 257 204 262 208 264 205 268 206 272 202 273 200 277 196 275 192 277 190 273 186 272 187 268 184 264 188 262 188 257 193 258z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/sergeant":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V178h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 170h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M98 192l27 16-4 10-26-10z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M98 192l27 16-4 10-26-10z"/>
<path fill="#9597a0" d="M34 224l48-17 2 7-47 17z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M34 224l48-17 2 7-47 17z"/>
<path stroke="#9597a0" stroke-width="7" stroke-dasharray="0 20" d="M125 228v44"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v16q5 16 2 30-5 26-32 27z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v16q-5 16-2 30 5 26 32 27h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M99 119q9-10 20-3v2q-10-4-20 1zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M109 160q16 6 32 0-14 11-32 0z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path stroke="#9597a0" stroke-width="2" stroke-dasharray="0 4" d="M101 143h10m-8 4h6"/>
<path fill="#0d1220" d="M87 108q-3-54 32-62v-6h12v6q35 8 32 62l9 8q-22 0-47 7-25-7-47-7z"/>
<path fill="#2d3853" d="M93 100q0-40 24-48-14 18-12 46z"/>
<circle cx="125" cy="38" r="5" fill="#0d1220"/>
<path stroke="#9597a0" stroke-width="3" d="M90 106q35-5 70 0"/>
<path fill="#f3ead8" d="M125 62 129 70 137 67 134 75 142 79 134 83 137 91 129 88 125 96 121 88 113 91 116 83 108 79 116 75 113 67 121 70z"/>
<circle cx="125" cy="79" r="6" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M93 138q6 42 32 42t32-42"/>
<path stroke="#f3ead8" stroke-width="6" stroke-linecap="butt" d="M34 244l20 12 20-12m-40 12 20 12 20-12"/>
<path stroke="#c8322b" stroke-width="6" stroke-linecap="butt" d="M34 268l20 12 20-12"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-dasharray="3 3" d="M146 208q4 34 28 30"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M172 234h36v9h-12a14 14 0 1 1-24-2z"/>
<circle cx="184" cy="250" r="4" fill="#0d1220"/>
<path fill="#9597a0" d="M198 235h9v7h-9z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/sniper":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V194h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 186h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<circle cx="125" cy="130" r="82" stroke="#0d1220" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="4" stroke-linecap="butt" d="M125 38v20M33 130h22m140 0h22"/>
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M40 232l40-16 8 74H70l-4-40z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M40 232l40-16 8 74H70l-4-40z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 130h19l-9 4z"/>
<path stroke="#0d1220" stroke-width="2" d="M101 138l12-1"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M91 146l34-6 34 6 2 40 8 12q-44 36-88 0l8-12z"/>
<path fill="#9597a0" d="M94 149l30-6q-14 10-29 14z"/>
<path stroke="#0d1220" stroke-width="2" d="M96 168q28 14 58-2m-62 18q32 20 66 0"/>
<path fill="#0d1220" d="M90 112q-16-8-10-22 16-26 58-22 34 4 40 34-2 12-18 12-34-10-70-2z"/>
<path fill="#2d3853" d="M87 90q10-14 36-16-20 8-24 22z"/>
<path fill="#9597a0" d="M104 90l7 3v7l-7 6-7-6v-7z"/>
<circle cx="142" cy="130" r="15" fill="#0d1220" stroke="#9597a0" stroke-width="2.5"/>
<circle cx="142" cy="130" r="9" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="1.5" d="M142 120v20m-10-10h20"/>
<g transform="rotate(58 125 245)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M121 112h8v14h-1v80h5v84l8 50h-30l6-56v-78h5v-80h-1z"/>
<path fill="#0d1220" stroke="#f3ead8" stroke-width="2" d="M98 206h14l-2 14v34l2 10H98l2-10v-34zM110 226h7m-7 22h7"/>
<path fill="#9597a0" d="M102 222h3v30h-3zm18-12h4v60h-4z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/spy":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M14 290v-38q4-20 25-27l48-19h76l48 19q21 7 25 27v38z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" d="M78 150l47 32v30l-28 30-26-26 14-12z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3" d="M78 150l47 32v30l-28 30-26-26 14-12z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M172 150l-47 32v30l28 30 26-26-14-12z"/>
<path stroke="#0d1220" stroke-width="2" d="M125 212v76"/>
<circle cx="108" cy="258" r="4" fill="#0d1220"/>
<circle cx="142" cy="258" r="4" fill="#0d1220"/>
<path fill="#0d1220" d="M90 96l8-34q12-8 27 0 15-8 27 0l8 34q22 8 28 26-63-18-126 0 6-18 28-26z"/>
<path fill="#2d3853" d="M102 66l10-2-4 24H97z"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M91 96q34-7 68 0"/>
<path fill="#0d1220" d="M112 124h26v14h-26z"/>
<circle cx="103" cy="134" r="20" fill="#0d1220" stroke="#9597a0" stroke-width="3"/>
<circle cx="147" cy="134" r="20" fill="#0d1220" stroke="#9597a0" stroke-width="3"/>
<circle cx="103" cy="134" r="13" fill="#2d3853"/>
<circle cx="147" cy="134" r="13" fill="#2d3853"/>
<circle cx="103" cy="134" r="6" fill="#c8322b"/>
<circle cx="147" cy="134" r="6" fill="#c8322b"/>
<path stroke="#f3ead8" stroke-width="3" d="M94 131q1-6 8-7"/>
<path stroke="#f3ead8" stroke-width="3" d="M138 131q1-6 8-7"/>
<circle cx="125" cy="128" r="4" fill="#9597a0"/>
<path fill="#0d1220" d="M64 156l22 6-14 80-42-12z"/>
<path stroke="#0d1220" stroke-width="11" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#f3ead8" stroke-width="7" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#9597a0" stroke-width="4" stroke-linecap="butt" d="M63 168l20 5"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M64 156l22 6-14 80-42-12z"/>
<path stroke="#0d1220" stroke-width="11" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#f3ead8" stroke-width="7" d="M72 126l10-2m-12 11h10m-9 9h10m-7 9h12"/>
<path stroke="#9597a0" stroke-width="4" stroke-linecap="butt" d="M63 168l20 5"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/thief":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V162h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 154h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="4" d="M158 200q-6-50 24-66l-6-16 14 6 10-10 2 18q34 16 30 84z"/>
<path stroke="#9597a0" stroke-width="3" d="M182 135l20-3"/>
<path stroke="#f3ead8" stroke-width="3" d="M209 160q-18-8-16 4 1 5 9 6 10 3 6 11-6 5-16-1m10-28-3 36"/>
<path fill="#0d1220" d="M30 290q0-56 22-66l46-20 5-14h44l5 14 46 20q22 10 22 66z"/>
<path stroke="#9597a0" stroke-width="7" stroke-linecap="butt" d="M58 226q67 18 134 0M42 243q83 18 166 0M36 261q89 16 178 0M33 279q92 14 184 0"/>
<path stroke="#9597a0" stroke-width="6" stroke-linecap="butt" d="M90 211q35 14 70 0"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M111 164q17 2 31-7-8 14-31 7z"/>
<path fill="#9597a0" d="M117 173l9 1v3q-6 0-9-4z"/>
<path stroke="#9597a0" stroke-width="1.5" stroke-dasharray="0 4" d="M103 160q4 16 20 19m-16-20q3 11 14 14"/>
<path fill="#0d1220" d="M90 119q18-5 35 3 17-8 35-3v16q-18 12-35 0-17 12-35 0zM90 124l-20-8 4 12-8 12 24-8z"/>
<path fill="#f3ead8" d="M101 129q8-6 16 2-9 5-16-2z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M101 129q8-6 16 2-9 5-16-2z"/>
<circle cx="105" cy="129" r="2.80" fill="#0d1220"/>
<circle cx="138" cy="130" r="2.80" fill="#0d1220"/>
<path fill="#0d1220" d="M89 104q-2-42 36-42t36 42z"/>
<path fill="#2d3853" d="M97 94q0-22 20-27-10 12-9 26z"/>
<path fill="#0d1220" d="M86 96q39-10 78 0v18q-39-9-78 0z"/>
<path stroke="#2d3853" stroke-width="11" stroke-dasharray="2 4" stroke-linecap="butt" d="M90 104q35-9 70 0"/>
<g transform="rotate(-14 56 200)">
<path stroke="#0d1220" stroke-width="10" d="M56 204v-56"/>
<circle cx="56" cy="215" r="11" stroke="#0d1220" stroke-width="11"/>
<path stroke="#f3ead8" stroke-width="5" d="M56 204v-56m0 3H44m12 11h-9"/>
<circle cx="56" cy="215" r="11" stroke="#f3ead8" stroke-width="5"/>
<circle cx="56" cy="215" r="5" fill="#c8322b"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M46 258h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M52 236h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#f3ead8" stroke-width="7" d="M52 236h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/tramp":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M22 290q0-52 26-66l46-24h62l46 24q26 14 26 66z"/>
<path stroke="#0d1220" stroke-width="8" d="M70 282 208 120"/>
<path stroke="#9597a0" stroke-width="4" d="M70 282 208 120"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M201 132q-24 22-20 42 22 16 44-2 2-20-20-40l12-10-12 2-4-12-4 14-10 0z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 13" d="M193 160l28 2m-27 12h22m-13-27h1"/>
<path fill="#2d3853" d="M94 200l20 50-10 40-14-38-16-8 6-12-10-14z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M94 200l20 50-10 40-14-38-16-8 6-12-10-14z"/>
<path fill="#9597a0" d="M40 244l24-5 4 24-24 5z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M46 238l2 8m9-10 2 8m-20 12 8-2m15-3 8-2"/>
<path fill="#2d3853" d="M170 246l26 4-3 22-26-4z"/>
<path fill="#0d1220" d="M88 104l-12 26 8-3-6 22 14-6h66l14 6-6-22 8 3-12-26z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27q-1 24-15 36-7 6-15 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27q1 24 15 36 7 6 15 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M98 125q12-3 19-10l2 4q-8 7-21 6zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M93 140l12 14 20-2 20 2 12-14 5 30-7-2 1 20-9-4-2 22-9-7-11 23-9-22-9 6-3-21-9 3 1-20-8 2z"/>
<path fill="#2d3853" d="M126 154l19 2 11-12 4 23-7-2 1 20-8-4-3 21-8-6-9 20z"/>
<path fill="#0d1220" d="M113 166q12 4 24 0-12 11-24 0z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M106 170l4 14m8-4 2 18m14-18-2 14"/>
<circle cx="125" cy="148" r="6.5" fill="#c8322b"/>
<g transform="rotate(-9 125 105)">
<path fill="#0d1220" d="M92 100l4-18-6-22 22-4 4 5 6-6 38-1-5 24 3 22 22-2-6 12-10-1-4 7q-44 5-78-1l-14-11z"/>
<path fill="#2d3853" d="M97 64l12-3 1 32-12 1 3-13z"/>
<path fill="#9597a0" d="M132 68h15v14h-15z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M136 65v6m7-6v6m1 6h6"/>
<path stroke="#2d3853" stroke-width="5" stroke-linecap="butt" d="M93 101h65"/>
<path fill="#0d1220" d="M100 52l58-16 3 8-40 11z"/>
</g>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/turncoat":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V202h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 194h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<g transform="rotate(12 125 204)">
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M120 202h10l2 7-4 5 5 30-8 26-8-26 5-30-4-5z"/>
</g>
<path stroke="#9597a0" stroke-width="3" d="M178 232l-14 36m25-33-14 36m25-32-12 30"/>
<path fill="#0d1220" d="M125 84l-18 2-28-38q-10 28-1 58l-14 22 12 0-14 26 16-3-6 24 16-6 2 22 14-6 21 20z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M125 84l-18 2-28-38q-10 28-1 58l-14 22 12 0-14 26 16-3-6 24 16-6 2 22 14-6 21 20z"/>
</g>
<path fill="#9597a0" d="M84 64l16 26-16 12q-5-18 0-38z"/>
<path fill="#2d3853" d="M166 64l-16 26 16 12q5-18 0-38z"/>
<path fill="#f3ead8" d="M125 98l-12-4-24 18-10 22 10-2-8 16 12-2 10 16 4 16 18 16z"/>
<path fill="#2d3853" transform="matrix(-1 0 0 1 250 0)" d="M125 98l-12-4-24 18-10 22 10-2-8 16 12-2 10 16 4 16 18 16z"/>
<path fill="#9597a0" d="M113 94l12 4v50h-9l3-24-22-10z"/>
<path fill="#0d1220" d="M94 118l26 12-4 9q-18 0-22-21z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M94 118l26 12-4 9q-18 0-22-21z"/>
<path fill="#c8322b" d="M101 126l13 7q-9 3-13-7z"/>
<path fill="#c8322b" transform="matrix(-1 0 0 1 250 0)" d="M101 126l13 7q-9 3-13-7z"/>
<path fill="#0d1220" d="M113 148q12-5 24 0-2 11-12 13-10-2-12-13z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M117 150h6"/>
<path fill="#0d1220" d="M103 158q10 12 22 6 12 6 22-6-4 28-22 30-18-2-22-30z"/>
<path fill="#f3ead8" d="M107 163l8 4-2 13zM117 167h7l-3 6zM116 184l3-8 3 10z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M107 163l8 4-2 13zM117 167h7l-3 6zM116 184l3-8 3 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M112 140l-5 8"/>
<path stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M112 140l-5 8"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/two_face":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V138h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 130h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#2d3853" d="M14 290v-38q4-20 25-27l58-21 28 72v14z"/>
<path fill="#9597a0" d="M97 198l28 82-38-44 9-11-15-4z"/>
<path fill="#2d3853" d="M153 198l-28 82 38-44-9-11 15-4z"/>
<path fill="#f3ead8" d="M102 192l23 10v70z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M102 192l23 10v70z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M124 202l-12 14-5-7"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M124 202l-12 14-5-7"/>
<path fill="#0d1220" d="M125 202h5l2 7-4 5 5 30-8 26z"/>
<path fill="#c8322b" d="M125 202h-5l-2 7 4 5-5 30 8 26z"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-1 24-12 17-17 3z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l1 24 12 17 17 3h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#0d1220" d="M99 122q9-6 20-2v3q-10-3-20-1zM100 131q9-8 18 0-9-3-18 0zM107 160q9 4 19 3v4q-12 0-19-7z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M126 104V72q-44-2-37 54l6-2 3-20q14 2 28-6z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M118 80q-16 0-21 16m21-8q-8 6-14 7"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M125 102V70l10-18 3 16 16-16-3 20 22-8-12 18 20 4-17 10 14 14-17-2 3 16-9-8-4-16z"/>
<path fill="#0d1220" d="M129 124l24-12v6l-22 10z"/>
<circle cx="142" cy="132" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="141" cy="132" r="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M126 161q16 0 27-10 0 20-27 20z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M133 161v9m7-11v9m7-12v8"/>
<path stroke="#0d1220" stroke-width="2" d="M125 80l2 14-3 8 3 14"/>
<circle cx="196" cy="188" r="16" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<path fill="#0d1220" d="M196 175a13 13 0 0 1 0 26z"/>
<path stroke="#9597a0" stroke-width="2" d="M182 212l-3 8m17-10v12m14-10 3 8"/>
<path stroke="#0d1220" stroke-width="11" d="M184 250l-2-16"/>
<path stroke="#9597a0" stroke-width="7" d="M184 250l-2-16"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M180 272h28l4 60h-36z"/>
<path stroke="#0d1220" stroke-width="11" d="M186 250h16m-17 8h18m-18 8h17m-15 8h13"/>
<path stroke="#9597a0" stroke-width="7" d="M186 250h16m-17 8h18m-18 8h17m-15 8h13"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/yakuza":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 290V146h22v-14h12v10h6v-16h3v-6h2l1-12 1 12h2v6h3v24h6v-8h12v12h8v-6h92v8h8v-12h11v6h5v-18h3v-6h8v6h3v12h8v-8h12v12h22V290z"/><path fill="#f3ead8" d="M43 138h2v4h-2zm4 9h2v4h-2zm-20-8h2v4h-2zm35 11h2v4h-2zm137-10h2v4h-2zm4 9h2v4h-2zm17-4h2v4h-2z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="rotate(32 190 170)">
<path fill="#0d1220" stroke="#f3ead8" stroke-width="1.5" d="M184 62h12v60h-12z"/>
<path stroke="#9597a0" stroke-width="8" stroke-dasharray="5 4" stroke-linecap="butt" d="M190 67v52"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2" d="M174 122h32v7h-32z"/>
<path fill="#0d1220" d="M184 129h12v110h-12z"/>
</g>
<path fill="#0d1220" d="M12 290v-38q4-22 26-29l56-21 6-12h50l6 12 56 21q22 7 26 29v38z"/>
<path fill="#f3ead8" d="M102 192l23 9v60l-22 29H16v-38q4-20 24-26l56-21z"/>
<path fill="#9597a0" d="M125 201l23-9-4 30-19 39z"/>
<path fill="#2d3853" d="M16 290v-38q4-20 24-26l50-19q20 34-2 83z"/>
<path stroke="#9597a0" stroke-width="2" d="M22 262a12 12 0 0 1 24 0 12 12 0 0 1 24 0 10 10 0 0 1 20 0M22 280a12 12 0 0 1 24 0 12 12 0 0 1 24 0 9 9 0 0 1 18 0M29 262a5 5 0 0 1 10 0m14 0a5 5 0 0 1 10 0"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M68 223A6 6 0 0 1 78 230 6 6 0 0 1 74 241 6 6 0 0 1 62 241 6 6 0 0 1 58 230 6 6 0 0 1 68 223z"/>
<circle cx="68" cy="233" r="3" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="1.5" d="M40 236A4 4 0 0 1 46 240 4 4 0 0 1 44 247 4 4 0 0 1 36 247 4 4 0 0 1 34 240 4 4 0 0 1 40 236z"/>
<path fill="#0d1220" d="M150 194l10 6-46 90H98z"/>
<path fill="#2d3853" d="M158 198l10 8-42 84h-14z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M100 212l18 4"/>
<path fill="#0d1220" d="M103 165h44l3 32-25 6-25-6z"/>
<ellipse cx="91" cy="133" rx="6" ry="11" fill="#0d1220"/>
<ellipse cx="159" cy="133" rx="6" ry="11" fill="#0d1220"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#0d1220" stroke="#0d1220" stroke-width="8" transform="matrix(-1 0 0 1 250 0)" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6z"/>
<path fill="#2d3853" d="M125 80q30 0 30 34v27l-6 22-14 18-10 6z"/>
<path fill="#f3ead8" d="M125 80q-30 0-30 34v27l6 22 14 18 10 6h1V155l-9-5 1-3 6 2 5-3-3-26V80z"/>
<path fill="#0d1220" d="M125 154l5-8 5 3z"/>
<path fill="#9597a0" d="M119 126l3 2-3 16-3 2q4-12 3-20z"/>
<path fill="#9597a0" d="M133 131q8-7 17 0-8 6-17 0z"/>
<path fill="#0d1220" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M97 117l24 6-1 5-22-7zM100 131q9-8 18 0-9-3.5-18 0z"/>
<circle cx="109" cy="131" r="3" fill="#0d1220"/>
<circle cx="141" cy="131" r="3" fill="#0d1220"/>
<path fill="#0d1220" d="M111 164l14-2 15 2-15 3z"/>
<path fill="#9597a0" d="M117 172l9 1v3q-6 0-9-4z"/>
<path fill="#0d1220" d="M119 174h12l-6 16z"/>
<path stroke="#c8322b" stroke-width="2" d="M104 112l6 38"/>
<path fill="#0d1220" d="M89 128q-8-54 28-56l2-6q-10-16 6-18 16 2 6 18l2 6q36 2 28 56l-6-4-4-26q-14-2-26 6-12-8-26-6l-4 26z"/>
<path fill="#c8322b" d="M120 65h10v5h-10z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M103 90q2-9 10-12m1 14q0-8 5-14"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"emblems/armed_commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 4.5 6.5 6H21V4.5h2V10h-8v2.5h-1.5q0 4-4.5 3.5l-1 5H1.5q0-6 3-10zM10 12.5l-.6 2q2.6.3 2.6-2z"/></svg>
`,"emblems/bodyguard":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 7h23v2.5l-1 .5q0 7-5 7-4 0-4.5-6h-2q-.5 6-4.5 6-5 0-5-7l-1-.5zM4 13l3.5-3.5H6L4 11.5zm11.5 0L19 9.5h-1.5l-2 2z"/></svg>
`,"emblems/don":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 5l6 5.5L12 3l4.5 7.5 6-5.5-2.5 12H4zM4 18.5h16v3H4z"/></svg>
`,"emblems/framer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5.5 1.5 10 7.5 7.5 10q2 4.5 6.5 6.5l2.5-2.5 6 4.5q-2 5-7 3.5Q5 18.5 2 8.5q-1.5-5 3.5-7z"/></svg>
`,"emblems/hitman":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 1.5q9.5 0 9.5 9.5 0 5-4 6.5v5h-2.8V20h-1.4v2.5h-2.6V20H9.3v2.5H6.5v-5Q2.5 16 2.5 11 2.5 1.5 12 1.5zM12 14l-1.5 3h3zM5.5 11.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0zM13.5 11.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z"/></svg>
`,"emblems/immortal":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 9.8C5 1 .5 8 .5 12S5 23 12 14.2C19 23 23.5 16 23.5 12S19 1 12 9.8zM10 12c-4.5 5.5-6.7 2-6.7 0S5.5 6.5 10 12zm4 0c4.5-5.5 6.7-2 6.7 0s-2.2 5.5-6.7 0z"/></svg>
`,"emblems/jester":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 18Q7 10 2.5 12.5 2 6.5 6 7q2.5.5 4 4Q8.5 2 16 2q-3 4-2 9 1.5-3.5 4-4 4-.5 3.5 5.5Q17 10 18 18zM5 19.5h14V22H5zM0.3 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM19.7 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM16.2 2.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0z"/></svg>
`,"emblems/journalist":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1 7h5l2-3.5h8L18 7h5v13.5H1zM6.8 13a5.2 5.2 0 1 0 10.4 0 5.2 5.2 0 1 0-10.4 0zM9 13a3 3 0 1 0 6 0 3 3 0 1 0-6 0z"/></svg>
`,"emblems/judge":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M13 1l9 9-5 5-3.3-3.3L3.5 22 1 19.5 11.3 9.3 8 6zM12 19.5h11V23H12z"/></svg>
`,"emblems/kamikaze":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M14 5.5l4 4-1.3 1.3a8 8 0 1 1-4-4zM4.5 14.5h1.7Q6.5 11 10 10.5V8.8Q5 9.3 4.5 14.5zM19.5 0 20.4 2.9 23.4 2.2 21.3 4.5 23.4 6.7 20.4 6.1 19.5 9 18.6 6.1 15.6 6.8 17.7 4.5 15.6 2.2 18.6 2.9z"/></svg>
`,"emblems/lawyer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 2h2v2.5h8v2h-8V19.5h5V22H6v-2.5h5V6.5H3v-2h8zM5 7l4.5 7.5q-1 3-4.5 3t-4.5-3zm0 3.2L2.7 14h4.6zM19 7l4.5 7.5q-1 3-4.5 3t-4.5-3zm0 3.2L16.7 14h4.6z"/></svg>
`,"emblems/lucky":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11C3 6 8-1 12 3c4-4 9 3 0 8zm1 1c5-9 12-4 8 0 4 4-3 9-8 0zm-1 1c9 5 4 12 0 8-4 4-9-3 0-8zm-1-1c-5 9-12 4-8 0-4-4 3-9 8 0z"/></svg>
`,"emblems/mayor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5 3q7-2 14 0l-1 10H6zM6.2 15.5h11.6q3 .5 5.7-1Q23 21 12 21T.5 14.5q2.7 1.5 5.7 1z"/></svg>
`,"emblems/miller":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 14a4.5 4.5 0 0 1-.5-9 6.5 6.5 0 0 1 12 .5A4.3 4.3 0 1 1 18.5 14zM6 16h2.3l-2 6H4zm6 0h2.3l-2 6H10zm6 0h2.3l-2 6H16z"/></svg>
`,"emblems/prosecutor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 1.5h16v21H4zM7 5v2h10V5zm0 4v2h10V9zM11.5 16.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0z"/></svg>
`,"emblems/sergeant":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 2l9 5 9-5v4l-9 5-9-5zm0 6 9 5 9-5v4l-9 5-9-5zm0 6 9 5 9-5v4l-9 5-9-5z"/></svg>
`,"emblems/sniper":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 .5q3 3.5 3 8H9q0-4.5 3-8zM9 9.5h6l1.5 2.5v8h-9v-8zM7 21h10v2.5H7z"/></svg>
`,"emblems/spy":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M5 3.5h4.5L10.5 9h3l1-5.5H19l4 11a5.3 5.3 0 1 1-9.8 0h-2.4a5.3 5.3 0 1 1-9.8 0zM3.1 16.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0zM15.3 16.5a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0z"/></svg>
`,"emblems/thief":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12.8 8.8 22.5 18.5V22.5h-4V20H16v-2.5h-2.5l-4.7-4.7a6.3 6.3 0 1 1 4-4zM4 6.3a2.3 2.3 0 1 0 4.6 0 2.3 2.3 0 1 0-4.6 0z"/></svg>
`,"emblems/tramp":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 3h9v7q1 3 6 3.5 4 .5 4 4.5H3zM3 19.5h20V22H11v-1H9v1H3zM6 10v4h4v-4z"/></svg>
`,"emblems/turncoat":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1l6 5h6l6-5 .5 9 2 4-6.5 4-3 5h-4l-3-5-6.5-4 2-4zM6 10.5q1 3.5 4.5 3zm12 0-4.5 3q3.5.5 4.5-3zM10 17.5l2 2.5 2-2.5z"/></svg>
`,"emblems/two_face":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 2q9 3 18 0v10q-1 8-9 11-8-3-9-11zm9 3.5v15.3q6.5-2.5 7-9V4.7zM5.5 10q2.3 2 4.5 0-2.2-2.5-4.5 0zM7 14.5q1 4 5 4V16q-3 0-5-1.5zM13.5 10q2.2 2 4.5 0-2.3-2.5-4.5 0z"/></svg>
`,"emblems/yakuza":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 2.5q11.5 3 23 0L22 7h-3.5v2.5H22V12h-3.5v10h-3V12h-7v10h-3V12H2V9.5h3.5V7H2zM8.5 7v2.5H11V7zM13 7v2.5h2.5V7z"/></svg>
`};export{e as default};