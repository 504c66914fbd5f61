var e={"blank-card":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<circle cx="125" cy="130" r="83" stroke="currentColor" stroke-width="5"/>
<g/>
<path fill="#0d1220" d="M0 262h250v28H0zM24 206l8 12h-4l8 12h-4l8 16h-12V300h-8V246h-12l8-16h-4l8-12h-4zM50 220l8 12h-4l8 12h-4l8 16h-12V300h-8V260h-12l8-16h-4l8-12h-4zM78 230l8 12h-4l8 12h-4l8 16h-12V300h-8V270h-12l8-16h-4l8-12h-4zM108 234l8 12h-4l8 12h-4l8 16h-12V300h-8V274h-12l8-16h-4l8-12h-4zM142 234l8 12h-4l8 12h-4l8 16h-12V300h-8V274h-12l8-16h-4l8-12h-4zM172 228l8 12h-4l8 12h-4l8 16h-12V300h-8V268h-12l8-16h-4l8-12h-4zM200 218l8 12h-4l8 12h-4l8 16h-12V300h-8V258h-12l8-16h-4l8-12h-4zM226 204l8 12h-4l8 12h-4l8 16h-12V300h-8V244h-12l8-16h-4l8-12h-4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v256h220V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/armed_commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M104 112Q62 100 52 52q14 16 26 18l-2-14q14 28 40 38z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M104 112Q62 100 52 52q14 16 26 18l-2-14q14 28 40 38z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="11" fill="#0d1220"/>
<circle cx="147" cy="146" r="11" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
<circle cx="103" cy="146" r="13" fill="#9597a0"/>
<circle cx="147" cy="146" r="13" fill="#9597a0"/>
<circle cx="103" cy="146" r="8" fill="#0d1220"/>
<circle cx="147" cy="146" r="8" fill="#0d1220"/>
<circle cx="99" cy="141" r="3.5" fill="#f3ead8"/>
<circle cx="143" cy="141" r="3.5" fill="#f3ead8"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M124 132q-20-24-52-16 26 2 48 22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M124 132q-20-24-52-16 26 2 48 22z"/>
<path stroke="#0d1220" stroke-width="3" d="M196 206v-14q-2-12-14-6"/>
<path fill="#0d1220" d="M184 204h24l6 10h-36z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M182 214h28l-3 40h-22z"/>
<path fill="#c8322b" d="M196 222q12 16 0 24-12-8 0-24z"/>
<path fill="#0d1220" d="M180 254h32v8h-32z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/back":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#0d1220" d="M0 0h250v350H0z"/>
<circle cx="125" cy="175" r="125" stroke="#2d3853" stroke-width="170" stroke-dasharray="8.18 8.181" stroke-dashoffset="4.09"/>
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
<g transform="rotate(180 125 175)">
<path fill="#0d1220" d="M65 15a60 60 0 0 0 120 0z"/>
<path stroke="#9597a0" d="M65 15a60 60 0 0 0 120 0M73 15a52 52 0 0 0 104 0M107 15a18 18 0 0 0 36 0"/>
<path stroke="#9597a0" d="M142.1 20.6L174.5 31.1M139.6 25.6L167.1 45.6M135.6 29.6L155.6 57.1M130.6 32.1L141.1 64.5M125.0 33.0L125.0 67.0M119.4 32.1L108.9 64.5M114.4 29.6L94.4 57.1M110.4 25.6L82.9 45.6M107.9 20.6L75.5 31.1"/>
<path fill="#f3ead8" d="M114 15a11 11 0 0 0 22 0z"/>
<path fill="#c8322b" d="m125 83 5 8-5 8-5-8z"/>
</g>
<path fill="#0d1220" stroke="#9597a0" stroke-width="1" d="m125 106 92 69-92 69-92-69z"/>
<path stroke="#2d3853" stroke-width="2" d="m125 114 81 61-81 61-81-61z"/>
<circle cx="125" cy="175" r="52" fill="#0d1220" stroke="#f3ead8" stroke-width="1.5"/>
<circle cx="125" cy="175" r="46" stroke="#9597a0" stroke-width="1"/>
<path fill="#f3ead8" d="M125 146l14 20h-7l14 18h-8l13 18h-22v9h-8v-9H99l13-18h-8l14-18h-7z"/>
<path fill="#c8322b" d="M125 135 127 140 133 141 128 144 130 149 125 146 120 149 122 144 117 141 123 140z"/>
<path fill="#f3ead8" d="m54 175 6-4 6 4-6 4zm130 0 6-4 6 4-6 4z"/>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v294h13v13h194v-13h13V28h-13V15z"/>
<path fill="#f3ead8" d="M18.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM18.5 327l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 14l4.5 4.5-4.5 4.5-4.5-4.5zM231.5 327l4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/bodyguard":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M33 296q-2-94 92-102 94 8 92 102z"/>
<ellipse cx="125" cy="270" rx="44" ry="52" fill="#9597a0"/>
<circle cx="80" cy="98" r="20" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="81" cy="100" r="10" fill="#9597a0"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="80" cy="98" r="20" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="81" cy="100" r="10" fill="#9597a0"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 86q-54 2-58 60 0 54 58 56 58-2 58-56-4-58-58-60z"/>
<ellipse cx="125" cy="168" rx="29" ry="26" fill="#9597a0"/>
<circle cx="101" cy="134" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="134" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="102" cy="135" r="5.0" fill="#0d1220"/>
<circle cx="148" cy="135" r="5.0" fill="#0d1220"/>
<circle cx="100" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="132" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M114 157q11-5 22 0-2 8-11 9-9-1-11-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<ellipse cx="83" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="167" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 212q20 10 40 8 4 50-40 70-44-20-40-70 20 2 40-8z"/>
<path fill="#c8322b" d="M125 268q-34-22-18-34 12-6 18 6 6-12 18-6 16 12-18 34z"/>
<ellipse cx="82" cy="246" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M78 249v6m8-6v6"/>
<ellipse cx="168" cy="246" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M164 249v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/citizen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 112q-26-44-10-80 30 14 30 76z"/>
<path fill="#f3ead8" d="M105 98q-14-28-11-52 16 16 17 52z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M130 108q0-52 24-66 26 0 38 34-16 2-28-12 2 26-14 48z"/>
<path fill="#f3ead8" d="M139 98q2-28 14-42 4 20-8 44z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 100q-40 0-46 44-14 50 46 52 60-2 46-52-6-44-46-44z"/>
<ellipse cx="125" cy="171" rx="26" ry="20" fill="#f3ead8"/>
<ellipse cx="105" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="139" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="139" r="2.2" fill="#f3ead8"/>
<ellipse cx="90" cy="164" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="160" cy="164" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M119 172h12v10h-12zm6 0v10"/>
<path fill="#c8322b" d="M118 156q7-5 14 0-2 8-7 9-5-1-7-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 164q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 164q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="1.5" d="M98 170l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M98 170l-32-5m32 10-30 6"/>
<g transform="rotate(24 150 246)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M150 222q-20-14-14-26 10 4 14 14 2-16 14-18 4 16-14 30z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M136 224q14-10 28 0 0 30-14 62-14-32-14-62z"/>
<path stroke="#0d1220" stroke-width="2" d="M138 238h9m6 12h7m-17 10h6"/>
</g>
<ellipse cx="128" cy="254" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M124 257v6m8-6v6"/>
<circle cx="88" cy="240" r="3" fill="#f3ead8"/>
<circle cx="162" cy="240" r="3" fill="#f3ead8"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M76 122q-12-26-8-48 22 6 40 26z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M76 122q-12-26-8-48 22 6 40 26z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="24" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="11" fill="#0d1220"/>
<circle cx="147" cy="146" r="11" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M88 106q2-34 37-34t37 34q-37-10-74 0z"/>
<path fill="#f3ead8" d="M125 79 128 85 135 86 129 90 131 97 125 94 119 97 121 90 115 86 122 85z"/>
<path stroke="#0d1220" stroke-width="11" d="M176 228l14 44"/>
<path stroke="#c8322b" stroke-width="5" d="M176 228l14 44"/>
<circle cx="168" cy="208" r="22" fill="#2d3853" stroke="#0d1220" stroke-width="9"/>
<circle cx="168" cy="208" r="22" stroke="#f3ead8" stroke-width="4"/>
<path stroke="#f3ead8" stroke-width="3" d="M157 206q1-8 9-10"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/doctor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" d="M125 72 138 91 157 78 162 100 184 95 181 118 204 121 192 141 213 152 195 166 210 184 188 191 195 213 172 212 171 235 150 225 141 247 125 230 109 247 100 225 79 235 78 212 55 213 62 191 40 184 55 166 37 152 58 141 46 121 69 118 66 95 88 100 93 78 112 91z"/>
<path fill="#2d3853" d="M125 88 136 103 151 93 156 111 174 107 171 125 189 128 181 144 197 153 183 165 194 180 177 186 182 203 164 203 163 221 146 214 138 231 125 218 112 231 104 214 87 221 86 203 68 203 73 186 56 180 67 165 53 153 69 144 61 128 79 125 76 107 94 111 99 93 114 103z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M67 296q-2-94 58-102 60 8 58 102z"/>
<path fill="#f3ead8" d="M124 290v-50l-22-40q-16 8-12 30z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M124 290v-50l-22-40q-16 8-12 30z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 110q-44 0-46 46 2 36 46 44 44-8 46-44-2-46-46-46z"/>
<ellipse cx="105" cy="150" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="150" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="105" cy="150" r="13" stroke="#0d1220" stroke-width="2"/>
<circle cx="145" cy="150" r="13" stroke="#0d1220" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2" d="M118 149q7-5 14 0"/>
<ellipse cx="95" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="155" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="125" cy="171" rx="8" ry="6" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M114 182q11 13 22 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M94 120l-4-32q35-12 70 0l-4 32q-31-8-62 0z"/>
<path fill="#c8322b" d="M121 88h8v8h8v8h-8v8h-8v-8h-8v-8h8z"/>
<path stroke="#0d1220" stroke-width="3.5" d="M104 204q-14 26-8 44m50-44q16 16 10 34"/>
<circle cx="97" cy="256" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="97" cy="256" r="4" fill="#c8322b"/>
<circle cx="176" cy="256" r="18" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="3" d="M176 240q0-8 5-11"/>
<ellipse cx="158" cy="266" rx="12" ry="11" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M154 269v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path stroke="#9597a0" stroke-width="2" d="M70 250h110M62 272h126M96 220v70m58-70v70"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M140 204l20 0 8 40-20 4z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M86 190q39 20 78 0l2 14q-41 22-82 0z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M108 192q17 8 34 0l-6 22-5-6-6 18-6-18-5 6z"/>
<circle cx="104" cy="137" r="15" stroke="#0d1220" stroke-width="3"/>
<circle cx="146" cy="137" r="15" stroke="#0d1220" stroke-width="3"/>
<path stroke="#0d1220" stroke-width="3" d="M119 136h12"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M118 118q-14-16-34 2 16-4 34 4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" transform="matrix(-1 0 0 1 250 0)" d="M118 118q-14-16-34 2 16-4 34 4z"/>
<path stroke="#0d1220" stroke-width="11" d="M198 290v-62q0-16-13-16t-12 12"/>
<path stroke="#f3ead8" stroke-width="5" d="M198 290v-62q0-16-13-16t-12 12"/>
<ellipse cx="196" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M192 255v6m8-6v6"/>
</g>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M125 88q-50 2-52 58 0 24 8 38-30 40-24 110h136q6-70-24-110 8-14 8-38-2-56-52-58z"/>
<path fill="#0d1220" d="M112 94l-8-26 16 12 6-22 8 22 14-12-8 26z"/>
<path fill="#9597a0" d="M86 196q39 20 78 0 6 50-39 90-45-40-39-90z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M78 196q-32 30-24 94 40-26 24-94z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M78 196q-32 30-24 94 40-26 24-94z"/>
<circle cx="105" cy="134" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="145" cy="134" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="110" cy="135" r="7.7" fill="#0d1220"/>
<circle cx="148" cy="135" r="7.7" fill="#0d1220"/>
<circle cx="108" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="132" r="2.2" fill="#f3ead8"/>
<ellipse cx="87" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="163" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M106 160q19-22 38 0l-19 40z"/>
<path stroke="#0d1220" stroke-width="2" d="M110 165q15 8 30 0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M94 222l50-26 18 24v26H94z"/>
<path stroke="#0d1220" stroke-width="2" d="M94 222h66"/>
<circle cx="112" cy="236" r="5" fill="#9597a0"/>
<circle cx="142" cy="234" r="6" fill="#9597a0"/>
<circle cx="138" cy="211" r="3.5" fill="#9597a0"/>
<path stroke="#0d1220" d="M125 198v4"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/gangster":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M49 296q-2-94 76-102 78 8 76 102z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 173 137 184 156 180 158 194 178 197 169 210 182 220 165 227 169 241 149 240 141 253 125 245 109 253 101 240 81 241 85 227 68 220 81 210 72 197 92 194 94 180 113 184z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#9597a0" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#9597a0" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#9597a0" d="M90 118l26 6-2 5-24-6z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M90 118l26 6-2 5-24-6z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M104 98l-4-34 15 14 10-22 10 22 15-14-4 34q-21-6-42 0z"/>
<circle cx="125" cy="86" r="5" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M104 214l21 34 21-34"/>
<circle cx="125" cy="258" r="14" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M125 249 127 255 134 255 129 259 130 265 125 262 120 265 121 259 116 255 123 255z"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path stroke="#0d1220" stroke-width="14" d="M86 212l80 78"/>
<path stroke="#9597a0" stroke-width="8" d="M86 212l80 78"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M140 92q4-40 34-50 2 34-28 54z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M94 104l12-36q20-8 38 0l12 36 16 6q-47 12-94 0z"/>
<path stroke="#f3ead8" stroke-width="3" d="M98 98q27 6 54 0"/>
<path stroke="#0d1220" stroke-width="8" d="M180 290l22-96"/>
<path stroke="#f3ead8" stroke-width="3" d="M180 290l22-96"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M188 168q34 10 42 56-34 0-48-34z"/>
<path stroke="#9597a0" stroke-width="1.2" d="M192 178l28 38m-34-28 22 28m-18-22 20-12m-12 24 22-12"/>
<ellipse cx="200" cy="178" rx="21" ry="13" stroke="#0d1220" stroke-width="8"/>
<ellipse cx="200" cy="178" rx="21" ry="13" stroke="#f3ead8" stroke-width="3"/>
<ellipse cx="188" cy="256" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M184 259v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 174h250V290H0zM30 130l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 138l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 150l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M28 290q0-130 97-130t97 130z"/>
<path stroke="#9597a0" stroke-width="2.5" d="M96 170l-22 34-34 8m34-8 12 36-24 28-32-4m56-24h20"/>
<path stroke="#9597a0" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M96 170l-22 34-34 8m34-8 12 36-24 28-32-4m56-24h20"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M22 274q103-24 206 0v20H22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M104 170h42l6 76q-27 16-54 0z"/>
<path stroke="#0d1220" stroke-width="2" d="M108 218q17 7 34 0m-35 14q18 7 36 0"/>
<ellipse cx="125" cy="142" rx="46" ry="42" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="134" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="134" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="135" r="7.2" fill="#0d1220"/>
<circle cx="143" cy="135" r="7.2" fill="#0d1220"/>
<circle cx="105" cy="132" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="132" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="156" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="156" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M107 162q18 13 36 0"/>
<circle cx="121" cy="152" r="1.5" fill="#0d1220"/>
<circle cx="129" cy="152" r="1.5" fill="#0d1220"/>
<ellipse cx="70" cy="274" rx="22" ry="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="180" cy="274" rx="22" ry="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M96 108q2-30 29-30t29 30q-29-8-58 0z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M148 87A6 6 0 0 1 157 93 6 6 0 0 1 153 103 6 6 0 0 1 143 103 6 6 0 0 1 139 93 6 6 0 0 1 148 87z"/>
<circle cx="148" cy="96" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3" d="M125 196l-20-10v20zl20-10v20z"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<path fill="#c8322b" d="M125 222l14 22-14 22-14-22z"/>
<path fill="#9597a0" d="M88 236l13 22-13 22-13-22z"/>
<path fill="#9597a0" transform="matrix(-1 0 0 1 250 0)" d="M88 236l13 22-13 22-13-22z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 172 137 183 161 179 156 191 180 195 160 203 173 214 148 214 144 226 125 218 106 226 102 214 77 214 90 203 70 195 94 191 89 179 113 183z"/>
<ellipse cx="125" cy="156" rx="42" ry="40" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="108" cy="150" rx="5" ry="6.5" fill="#0d1220"/>
<ellipse cx="142" cy="150" rx="5" ry="6.5" fill="#0d1220"/>
<circle cx="106" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="140" cy="147" r="2.2" fill="#f3ead8"/>
<ellipse cx="98" cy="168" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="152" cy="168" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 172q17 6 34 0-4 17-17 17t-17-17z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M120 160q5 6 10 0"/>
<path fill="#0d1220" d="M84 130q-10 24 2 40l4-16 8-22z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M84 130q-10 24 2 40l4-16 8-22z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M108 116q-8-52 26-68 18-4 24 12-22 0-16 56z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M84 130q-4-28-20-20-8 6-12 18-10-44 24-46 34 0 48 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M166 130q4-28 20-20 8 6 12 18 10-44-24-46-34 0-48 36z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M82 122q43-16 86 0v12q-43-14-86 0z"/>
<circle cx="52" cy="132" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="198" cy="132" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="161" cy="62" r="7" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<g transform="rotate(48 160 258)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M156 186h8v56h-8z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M160 232l28 46h-56z"/>
<circle cx="160" cy="260" r="6" fill="#0d1220"/>
<path stroke="#0d1220" d="M158 190v84m4-84v84"/>
</g>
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
<path fill="#2d3853" d="M0 124h250V290H0zM30 80l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 88l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 100l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M150 290q76-10 62-90-8-30 16-40-4-48-44-40-34 14-16 70z"/>
<path stroke="#f3ead8" stroke-width="3" d="M192 138q-18 20-2 62 8 30-6 56"/>
<g transform="translate(-14 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M71 296q-2-94 54-102 56 8 54 102z"/>
<path fill="#0d1220" d="M90 92q-12-18-6-40 4 10 10 12l4-8q6 18 2 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M86 126q-6-30 6-48 20 12 24 34z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M90 92q-12-18-6-40 4 10 10 12l4-8q6 18 2 36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M86 126q-6-30 6-48 20 12 24 34z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 104q-38 0-42 42-10 48 42 50 52-2 42-50-4-42-42-42z"/>
<ellipse cx="125" cy="174" rx="28" ry="19" fill="#f3ead8"/>
<circle cx="106" cy="144" r="11" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="144" r="11" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="145" r="6.1" fill="#0d1220"/>
<circle cx="143" cy="145" r="6.1" fill="#0d1220"/>
<circle cx="105" cy="142" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="142" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="166" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M121 176h8v8h-8zm4 0v8"/>
<path fill="#0d1220" d="M119 160q6-5 12 0-2 8-6 9-4-1-6-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 168q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 168q-1 10-9 9-4-1-6-5"/>
<g transform="rotate(-8 110 250)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M84 218h52v66H84z"/>
<path stroke="#9597a0" stroke-width="2.5" d="M94 238h32m-32 11h32m-32 11h20"/>
<path stroke="#0d1220" stroke-width="3" stroke-dasharray="0 10" d="M95 224h32"/>
</g>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M170 212l10 6-26 44-12 6 2-12z"/>
<ellipse cx="164" cy="244" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M160 247v6m8-6v6"/>
<ellipse cx="84" cy="256" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M80 259v6m8-6v6"/>
</g>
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
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M60 286q-46-30-32-84 34-6 52 60z"/>
<path stroke="#9597a0" stroke-width="1.5" d="M34 220l30 6m-28 14 34 4m-22-34 12 60"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M112 200h26l6 40h-38z"/>
<circle cx="88" cy="112" r="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="162" cy="112" r="12" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 100q-42 0-46 46-8 50 46 52 54-2 46-52-4-46-46-46z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M116 172h18v19h-18zm9 0v19"/>
<ellipse cx="112" cy="166" rx="16" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<ellipse cx="138" cy="166" rx="16" ry="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2"/>
<ellipse cx="105" cy="138" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="145" cy="138" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="103" cy="135" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="135" r="2.2" fill="#f3ead8"/>
<ellipse cx="125" cy="155" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="88" cy="160" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="162" cy="160" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M100 108V90h50v18q-25-8-50 0z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 68l50 14-50 14-50-14z"/>
<path stroke="#c8322b" stroke-width="3" d="M125 82l38 6v20"/>
<g transform="rotate(18 190 230)">
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M186 204h8v70h-8z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M168 184h44v26h-44z"/>
<path stroke="#c8322b" stroke-width="4" stroke-linecap="butt" d="M178 186v22m24-22v22"/>
</g>
<ellipse cx="183" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M179 255v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="16" d="M125 200v90"/>
<path stroke="#9597a0" stroke-width="9" d="M125 200v90"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M120 272q-10-56-84-48 8 22 20 22 0 16 18 16 12 18 46 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M116 268q-24-28-62-36"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M120 272q-10-56-84-48 8 22 20 22 0 16 18 16 12 18 46 10z"/>
<path stroke="#0d1220" stroke-width="2" d="M116 268q-24-28-62-36"/>
</g>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M92 110l-10-40 18 14 2-30 14 22 9-30 9 30 14-22 2 30 18-14-10 40z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 84 136 103 153 89 155 111 176 105 170 126 192 128 178 145 197 156 178 167 192 184 170 186 176 207 155 201 153 223 136 209 125 228 114 209 97 223 95 201 74 207 80 186 58 184 72 167 53 156 72 145 58 128 80 126 74 105 95 111 97 89 114 103z"/>
<circle cx="125" cy="156" r="50" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="148" r="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="148" r="12" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="107" cy="149" r="6.6" fill="#0d1220"/>
<circle cx="143" cy="149" r="6.6" fill="#0d1220"/>
<circle cx="105" cy="146" r="2.2" fill="#f3ead8"/>
<circle cx="141" cy="146" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 172q17 6 34 0-4 18-17 18t-17-18z"/>
<ellipse cx="125" cy="185" rx="7" ry="4" fill="#c8322b"/>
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
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M160 286q66-10 60-76-4-30-26-44-2 26-18 42-16 24-16 78z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M194 166q24 16 26 46l-12-8-6 12-8-12-12 0q12-18 12-38z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M69 296q-2-94 56-102 58 8 56 102z"/>
<path fill="#f3ead8" d="M104 200h42l-21 64z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-12-40-4-72 30 16 42 50z"/>
<path fill="#0d1220" d="M76 54q14 8 22 18l-23 8z"/>
<path fill="#f3ead8" d="M87 112q-5-14-4-26 14 6 21 18z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-12-40-4-72 30 16 42 50z"/>
<path fill="#0d1220" d="M76 54q14 8 22 18l-23 8z"/>
<path fill="#f3ead8" d="M87 112q-5-14-4-26 14 6 21 18z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 98q-42 0-50 40l-20 22q40 10 70 42 30-32 70-42l-20-22q-8-40-50-40z"/>
<path fill="#f3ead8" d="M61 159q30-18 48 0l16 26v14q-28-30-64-40z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M61 159q30-18 48 0l16 26v14q-28-30-64-40z"/>
<path fill="#0d1220" d="M92 138q14-12 24 6-16 4-24-6zl-6-5 8 2z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M92 138q14-12 24 6-16 4-24-6zl-6-5 8 2z"/>
<circle cx="106" cy="138" r="2.2" fill="#f3ead8"/>
<circle cx="144" cy="138" r="2.2" fill="#f3ead8"/>
<ellipse cx="125" cy="188" rx="8" ry="6" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="2.5" d="M116 184q-12-2-16-12"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M116 184q-12-2-16-12"/>
<ellipse cx="89" cy="162" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="161" cy="162" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#c8322b" stroke-width="9" stroke-dasharray="0 11" d="M98 208q27 34 54 0"/>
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
<path fill="#2d3853" d="M0 114h250V290H0zM30 70l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 86l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 78l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M70 296l6-64h98l6 64z"/>
<ellipse cx="125" cy="232" rx="50" ry="13" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="232" rx="34" ry="7" stroke="#2d3853" stroke-width="2"/>
<path stroke="#0d1220" stroke-width="2.5" d="M92 252l-3 34m36-30v30m33-34 3 34"/>
<circle cx="125" cy="160" r="68" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M125 94a66 66 0 0 0-52 106q40 34 92 2 34-52-4-98-16-10-36-10z"/>
<circle cx="125" cy="160" r="68" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="102" cy="150" rx="7" ry="8.5" fill="#0d1220"/>
<ellipse cx="148" cy="150" rx="7" ry="8.5" fill="#0d1220"/>
<circle cx="100" cy="147" r="2.2" fill="#f3ead8"/>
<circle cx="146" cy="147" r="2.2" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="3" d="M92 132q10-8 20-2"/>
<path stroke="#0d1220" stroke-width="3" transform="matrix(-1 0 0 1 250 0)" d="M92 132q10-8 20-2"/>
<ellipse cx="86" cy="172" rx="10" ry="8" fill="#c8322b"/>
<ellipse cx="164" cy="172" rx="10" ry="8" fill="#c8322b"/>
<path fill="#0d1220" d="M103 174q22 8 44 0-4 26-22 26t-22-26z"/>
<ellipse cx="125" cy="193" rx="10" ry="6" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M119 163q6 6 12 0"/>
<path stroke="#9597a0" stroke-width="4" d="M106 106l6 9m13-13v10m19-6-6 9"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="2" d="M150 96c-20-10-8-24 0-15 8-9 20 5 0 15 10-20 24-8 15 0 9 8-5 20-15 0 20 10 8 24 0 15-8 9-20-5 0-15-10 20-24 8-15 0-9-8 5-20 15 0z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/mafia":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 194h250V290H0zM30 150l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 158l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M57 296q-2-94 68-102 70 8 68 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#9597a0"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 122q-10-34-2-60 26 10 38 38z"/>
<path fill="#2d3853" d="M86 108q-5-18-2-33 14 9 20 24z"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 94q-44 0-50 42l-14 20 14 2-8 14 18 0q14 26 40 26t40-26l18 0-8-14 14-2-14-20q-6-42-50-42z"/>
<path fill="#f3ead8" d="M125 140q-8 0-12 12-16 8-30 8 10 36 42 36t42-36q-14 0-30-8-4-12-12-12z"/>
<circle cx="104" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="136" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="137" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="134" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="134" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M108 174q17 8 34 0-4 17-17 17t-17-17z"/>
<ellipse cx="125" cy="186" rx="7" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" d="M112 176l7 2-4 5z"/>
<path fill="#f3ead8" transform="matrix(-1 0 0 1 250 0)" d="M112 176l7 2-4 5z"/>
<ellipse cx="125" cy="160" rx="11" ry="8" fill="#0d1220"/>
<ellipse cx="121" cy="157" rx="3" ry="1.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 166q-2 13-22 5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 166q-2 13-22 5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M90 198q35 14 70 0l-35 38z"/>
<path stroke="#f3ead8" stroke-width="4" stroke-dasharray="0 14" d="M111 211h30m-16 12h1"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/maniac":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="9" d="M186 290l14-130"/>
<path stroke="#9597a0" stroke-width="3.5" d="M186 290l14-130"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M192 172l-12-56 12 10 4-20 8 18 12-16v20l12-6-20 52z"/>
<path stroke="#c8322b" stroke-width="5" d="M192 168l16 2"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M65 296q-2-94 60-102 62 8 60 102z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M104 92q-22-26-6-32 18 4 25 28 10-26 28-26 12 10-7 30z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 86q-52 4-52 66 0 40 52 58 52-18 52-58 0-62-52-66z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 17" d="M82 160q0-62 43-64 43 2 43 64"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 114q-36 2-36 42 0 34 36 44 36-10 36-44 0-40-36-42z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" d="M125 112q-36 0-40 44l8-8 2 10q6-26 30-36z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 112q-36 0-40 44l8-8 2 10q6-26 30-36z"/>
<ellipse cx="109" cy="148" rx="4.5" ry="6.0" fill="#0d1220"/>
<ellipse cx="141" cy="148" rx="4.5" ry="6.0" fill="#0d1220"/>
<circle cx="107" cy="145" r="2.2" fill="#f3ead8"/>
<circle cx="139" cy="145" r="2.2" fill="#f3ead8"/>
<ellipse cx="101" cy="168" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="149" cy="168" rx="6" ry="4" fill="#c8322b"/>
<path fill="#0d1220" d="M108 176q17 10 34 0-4 16-17 16t-17-16z"/>
<path fill="#f3ead8" d="M128 180h7v6h-7z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3" d="M122 148q-4 12-18 20 8 10 26 0"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M72 246h106l-8 50H80z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M66 238h118v12H66z"/>
<path stroke="#0d1220" stroke-width="2" d="M100 252v36m25-36v36m25-36v36"/>
<ellipse cx="190" cy="226" rx="12" ry="11" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M186 229v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M100 204q-46 14-48 90h34z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M100 204q-46 14-48 90h34z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M125 84A18 18 0 0 1 156 91 18 18 0 0 1 179 111 18 18 0 0 1 191 139 18 18 0 0 1 187 168 18 18 0 0 1 169 192 18 18 0 0 1 141 206 18 18 0 0 1 109 206 18 18 0 0 1 81 192 18 18 0 0 1 63 168 18 18 0 0 1 59 139 18 18 0 0 1 71 111 18 18 0 0 1 94 91 18 18 0 0 1 125 84z"/>
<circle cx="90" cy="110" r="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="160" cy="110" r="14" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 102q-42 0-44 46 2 46 44 48 42-2 44-48-2-46-44-46z"/>
<ellipse cx="113" cy="172" rx="17" ry="15" fill="#f3ead8"/>
<ellipse cx="137" cy="172" rx="17" ry="15" fill="#f3ead8"/>
<ellipse cx="106" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="144" cy="142" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="104" cy="139" r="2.2" fill="#f3ead8"/>
<circle cx="142" cy="139" r="2.2" fill="#f3ead8"/>
<path fill="#0d1220" d="M115 157q10-5 20 0-2 8-10 9-8-1-10-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="0 6" d="M102 170h8"/>
<path stroke="#0d1220" stroke-width="2" stroke-dasharray="0 6" transform="matrix(-1 0 0 1 250 0)" d="M102 170h8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M102 100l-6-42 17 16 12-24 12 24 17-16-6 42q-23-6-46 0z"/>
<circle cx="125" cy="86" r="5" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="2.5" d="M104 214l21 30 21-30"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M125 237 129 244 137 241 136 250 144 253 138 258 141 266 133 266 131 274 125 269 119 274 117 266 109 266 112 258 106 253 114 250 113 241 121 244z"/>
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
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M55 296q-2-94 70-102 72 8 70 102z"/>
<path fill="#2d3853" d="M96 204h58l10 86H86z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M140 204l20 0 8 40-20 4z"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M86 190q39 20 78 0l2 14q-41 22-82 0z"/>
<circle cx="84" cy="108" r="17" fill="#0d1220"/>
<circle cx="84" cy="108" r="8" fill="#f3ead8"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="84" cy="108" r="17" fill="#0d1220"/>
<circle cx="84" cy="108" r="8" fill="#f3ead8"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 98q-44 0-52 52-4 18-8 22 24 26 60 30 36-4 60-30-4-4-8-22-8-52-52-52z"/>
<path fill="#0d1220" d="M100 103l14-4q4 50 2 84-18-8-28-30-4-30 12-50z"/>
<path fill="#0d1220" transform="matrix(-1 0 0 1 250 0)" d="M100 103l14-4q4 50 2 84-18-8-28-30-4-30 12-50z"/>
<circle cx="103" cy="146" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="147" cy="146" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="104" cy="147" r="5.0" fill="#0d1220"/>
<circle cx="146" cy="147" r="5.0" fill="#0d1220"/>
<circle cx="102" cy="144" r="2.2" fill="#f3ead8"/>
<circle cx="144" cy="144" r="2.2" fill="#f3ead8"/>
<ellipse cx="86" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="164" cy="172" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="125" cy="180" rx="10" ry="7" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M116 188q9 13 18 0"/>
<ellipse cx="92" cy="256" rx="12" ry="11" fill="#2d3853" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M88 259v6m8-6v6"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"cards/mistress":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350" fill="none">
<path fill="#2d3853" d="M0 0h250v350H0z"/>
<circle cx="125" cy="130" r="150" stroke="#0d1220" stroke-width="104" stroke-dasharray="2.55 17.082" stroke-dashoffset="1.28"/>
<circle cx="125" cy="130" r="92" fill="#f3ead8"/>
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M112 214q-70-70-86-36-4 30 50 46-46 8-36 36 30 14 72-36z"/>
<path stroke="#f3ead8" stroke-width="2" d="M96 212q-30-28-54-28m54 48q-26 10-40 22"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M112 214q-70-70-86-36-4 30 50 46-46 8-36 36 30 14 72-36z"/>
<path stroke="#f3ead8" stroke-width="2" d="M96 212q-30-28-54-28m54 48q-26 10-40 22"/>
</g>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M76 296q8-86 49-98 41 12 49 98z"/>
<path fill="#f3ead8" d="M110 242 112 248 118 250 112 252 110 258 108 252 102 250 108 248z"/>
<path fill="#f3ead8" d="M138 262 139 267 144 268 139 269 138 274 137 269 132 268 137 267z"/>
<path fill="#f3ead8" d="M134 223 135 227 139 228 135 229 134 233 133 229 129 228 133 227z"/>
<path fill="#0d1220" d="M78 190q-14-90 47-92 61 2 47 92-20 14-47 4-27 10-47-4z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M116 186h18v16q-9 10-18 0z"/>
<ellipse cx="125" cy="154" rx="36" ry="38" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#0d1220" d="M86 152q0-46 39-46t39 46q-26-4-39-28-13 24-39 28z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M102 156q7 8 15 0m-13 3-3 4m8-2-1 4"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M102 156q7 8 15 0m-13 3-3 4m8-2-1 4"/>
<ellipse cx="103" cy="171" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="147" cy="171" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M117 174q8 13 16 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M86 118q14-56 60-64 28 2 36 36-16-14-26-10l8 38q-39-14-78 0z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 114q41-14 82 0v10q-41-14-82 0z"/>
<circle cx="183" cy="94" r="7" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#f3ead8" d="M130 72a13 13 0 1 0 10 22 12 12 0 0 1-10-22z"/>
<path stroke="#0d1220" stroke-width="8" d="M166 264l32-70"/>
<path stroke="#f3ead8" stroke-width="3" d="M166 264l32-70"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M201 167 206 178 217 179 209 186 211 198 201 192 191 198 193 186 185 179 196 178z"/>
<circle cx="169" cy="256" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M16 20h40q-6 140 6 274H16z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M30 60v40m12 80v60m-14-10v40"/>
<ellipse cx="42" cy="146" rx="9" ry="15" fill="#0d1220"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M108 96q20-44 74-38-14 12-16 20l20 2q-12 18-32 32z"/>
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M126 88q42 2 42 52 34 60 26 154h-80q-34-50-18-116-22-86 30-90z"/>
<path fill="#f3ead8" d="M100 186q22-8 38 10 12 50 0 94h-22q-28-46-16-104z"/>
<path fill="#f3ead8" d="M94 124q30-22 58 4 6 30-22 42-30 4-38-20z"/>
<ellipse cx="118" cy="136" rx="7" ry="8" fill="#0d1220"/>
<circle cx="115" cy="133" r="2.5" fill="#f3ead8"/>
<ellipse cx="134" cy="154" rx="7" ry="5" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M94 130l-48 14 48 12q6-12 0-26z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3" d="M150 186q44 34 36 106-46-30-36-106z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 13" d="M158 214l14 0m-12 20 20 0m-14 20h16"/>
<path stroke="#0d1220" stroke-width="7" d="M108 250l-46-6"/>
<path stroke="#9597a0" stroke-width="3" d="M108 250l-46-6"/>
<path stroke="#0d1220" stroke-width="2.5" d="M66 122l6-10m-4 50 8 6"/>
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
<path fill="#2d3853" d="M0 114h250V290H0zM30 70l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 86l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 78l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<g transform="translate(125 168) scale(.9) translate(-125 -150)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 90q-58 0-58 60 0 20 6 32-18 40-6 112h116q12-72-6-112 6-12 6-32 0-60-58-60z"/>
<ellipse cx="125" cy="252" rx="36" ry="54" fill="#f3ead8"/>
<path stroke="#9597a0" stroke-width="2.5" d="M105 226q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0m-47 18q6 7 11 0m5 0q6 7 11 0m2 0q6 7 11 0m4 0q5 7 10 0m-47 18q5 7 10 0m5 0q5 7 10 0m5 0q5 7 10 0"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" transform="matrix(-1 0 0 1 250 0)" d="M72 188q-28 34-18 100 36-30 18-100z"/>
<circle cx="101" cy="145" r="27" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="149" cy="145" r="27" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="103" cy="146" r="13" fill="#0d1220"/>
<circle cx="147" cy="146" r="13" fill="#0d1220"/>
<circle cx="99" cy="141" r="4" fill="#f3ead8"/>
<circle cx="143" cy="141" r="4" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M116 160q9-8 18 0l-9 18z"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M84 122q2-46 41-46t41 46l-14-10-13 11-14-12-14 12-13-11z"/>
<circle cx="110" cy="94" r="4" fill="#9597a0"/>
<circle cx="140" cy="94" r="4" fill="#9597a0"/>
<circle cx="128" cy="86" r="3" fill="#9597a0"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M58 296l-4-56 20 14 16-16 18 18 17-18 17 18 18-18 16 16 20-14-4 56z"/>
<path fill="#c8322b" d="M125 257 128 264 135 265 130 270 131 277 125 273 119 277 120 270 115 265 122 264z"/>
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
<path fill="#2d3853" d="M0 134h250V290H0zM30 90l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 116l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 98l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 110l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 200q-70-66-78-26 0 30 54 38-44 10-34 34 28 14 60-30z"/>
<path stroke="#f3ead8" stroke-width="2" d="M84 198q-26-24-48-22"/>
<path stroke="#0d1220" stroke-width="3.5" d="M110 106q-4-32-24-36"/>
<circle cx="84" cy="69" r="8" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M100 200q-70-66-78-26 0 30 54 38-44 10-34 34 28 14 60-30z"/>
<path stroke="#f3ead8" stroke-width="2" d="M84 198q-26-24-48-22"/>
<path stroke="#0d1220" stroke-width="3.5" d="M110 106q-4-32-24-36"/>
<circle cx="84" cy="69" r="8" fill="#c8322b" stroke="#0d1220" stroke-width="3.5"/>
</g>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M125 186q-52 4-52 54 2 36 52 52 50-16 52-52 0-50-52-54z"/>
<path fill="#0d1220" d="M80 212q45 16 90 0l6 18q-51 18-102 0zM75 250q50 18 100 0l-10 20q-40 14-80 0z"/>
<ellipse cx="125" cy="146" rx="48" ry="45" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#0d1220" d="M82 128q10-28 43-28t43 28q-28-2-43-16-15 14-43 16z"/>
<circle cx="105" cy="144" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="145" cy="144" r="13" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="106" cy="145" r="7.2" fill="#0d1220"/>
<circle cx="144" cy="145" r="7.2" fill="#0d1220"/>
<circle cx="104" cy="142" r="2.2" fill="#f3ead8"/>
<circle cx="142" cy="142" r="2.2" fill="#f3ead8"/>
<ellipse cx="93" cy="166" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="157" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#0d1220" stroke-width="3" d="M113 170q12 13 24 0"/>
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
<path fill="#2d3853" d="M0 184h250V290H0zM30 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 156l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 166l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 148l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M104 196Q70 130 20 150q12 30 2 70 22-8 30 18 20-12 30 18l26-6z"/>
<path stroke="#9597a0" stroke-width="2" d="M24 152q30 30 28 80m-24-80q50 30 54 98"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 132q-22-44-10-76 34 14 44 56z"/>
<path fill="#f3ead8" d="M90 116q-12-26-9-47 18 12 26 40z"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M104 196Q70 130 20 150q12 30 2 70 22-8 30 18 20-12 30 18l26-6z"/>
<path stroke="#9597a0" stroke-width="2" d="M24 152q30 30 28 80m-24-80q50 30 54 98"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M84 132q-22-44-10-76 34 14 44 56z"/>
<path fill="#f3ead8" d="M90 116q-12-26-9-47 18 12 26 40z"/>
</g>
<ellipse cx="125" cy="238" rx="36" ry="52" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="248" rx="20" ry="30" fill="#f3ead8"/>
<ellipse cx="125" cy="152" rx="46" ry="42" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="106" cy="146" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="144" cy="146" r="14" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="104" cy="147" r="7.7" fill="#0d1220"/>
<circle cx="140" cy="147" r="7.7" fill="#0d1220"/>
<circle cx="102" cy="144" r="2.2" fill="#f3ead8"/>
<circle cx="138" cy="144" r="2.2" fill="#f3ead8"/>
<ellipse cx="94" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="156" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" d="M114 178l7 2-4 7z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M114 178l7 2-4 7z"/>
<path stroke="#0d1220" stroke-width="3" d="M111 175q14 13 28 0"/>
<ellipse cx="125" cy="166" rx="6" ry="4" fill="#c8322b"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3" d="M125 204l-22-11v24zl22-11v24z"/>
<circle cx="125" cy="204" r="5" fill="#c8322b" stroke="#0d1220" stroke-width="3"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M160 214l44-122 22 12-40 130z"/>
<path stroke="#2d3853" stroke-width="4" d="M178 206l36-98"/>
<path stroke="#0d1220" stroke-width="13" d="M16 274l220-8"/>
<path stroke="#9597a0" stroke-width="6" d="M16 274l220-8"/>
<path stroke="#0d1220" stroke-width="4" d="M116 246l-4 24m28-26 2 24"/>
<path fill="#0d1220" stroke="#9597a0" stroke-width="2" d="M108 92q40 0 42 48 2 26 40 58 4 52-60 54-56-4-56-70-18-86 34-90z"/>
<path fill="#f3ead8" d="M80 190q30-8 50 14 16 24 36 32-14 14-38 13-44-4-48-59z"/>
<path fill="#2d3853" stroke="#9597a0" stroke-width="2" d="M120 172q48 0 70 52-60 6-70-52z"/>
<path fill="#f3ead8" d="M126 177q24 2 38 18-26 4-38-18z"/>
<path fill="#0d1220" d="M112 96l8-20 6 16 14-10-4 22z"/>
<circle cx="106" cy="128" r="14" fill="#f3ead8"/>
<circle cx="103" cy="129" r="7.5" fill="#0d1220"/>
<circle cx="100" cy="126" r="2.5" fill="#f3ead8"/>
<ellipse cx="122" cy="150" rx="7" ry="5" fill="#c8322b"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 128l-44 18 44 12q8-14 0-30z"/>
<path stroke="#0d1220" stroke-width="2" d="M42 146l38-2"/>
<path stroke="#0d1220" stroke-width="2" d="M50 150v14"/>
<circle cx="50" cy="182" r="15" stroke="#0d1220" stroke-width="8"/>
<circle cx="50" cy="182" r="15" stroke="#f3ead8" stroke-width="4"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2" d="M50 194l11 9-11 15-11-15z"/>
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
<path fill="#2d3853" d="M0 204h250V290H0zM30 160l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 176l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 168l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 180l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="9" d="M76 280q-50 0-40-44"/>
<path stroke="#9597a0" stroke-width="4" d="M76 280q-50 0-40-44"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M71 296q-2-94 54-102 56 8 54 102z"/>
<path fill="#9597a0" d="M88 250l20-3 3 20-20 3z"/>
<path stroke="#0d1220" stroke-width="1.5" d="M94 245l1 7m8-8 1 7"/>
<circle cx="80" cy="106" r="32" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="82" cy="108" r="20" fill="#f3ead8"/>
<g transform="matrix(-1 0 0 1 250 0)">
<circle cx="80" cy="106" r="32" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="82" cy="108" r="20" fill="#f3ead8"/>
</g>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M125 112q-42 2-44 44 4 30 44 44 40-14 44-44-2-42-44-44z"/>
<ellipse cx="108" cy="152" rx="6" ry="7.5" fill="#0d1220"/>
<ellipse cx="142" cy="152" rx="6" ry="7.5" fill="#0d1220"/>
<circle cx="106" cy="149" r="2.2" fill="#f3ead8"/>
<circle cx="140" cy="149" r="2.2" fill="#f3ead8"/>
<ellipse cx="96" cy="170" rx="6" ry="4" fill="#c8322b"/>
<ellipse cx="154" cy="170" rx="6" ry="4" fill="#c8322b"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2" d="M121 186h8v8h-8zm4 0v8"/>
<path fill="#c8322b" d="M119 170q6-5 12 0-2 8-6 9-4-1-6-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 178q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 178q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="1.5" d="M98 178l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="1.5" transform="matrix(-1 0 0 1 250 0)" d="M98 178l-32-5m32 10-30 6"/>
<path stroke="#0d1220" stroke-width="8" d="M130 268l82-84"/>
<path stroke="#f3ead8" stroke-width="3" d="M130 268l82-84"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M204 194q-26 20-20 38 20 12 42-2 2-18-22-36z"/>
<path stroke="#f3ead8" stroke-width="5" stroke-dasharray="0 12" d="M194 222h26m-16-12h1"/>
<ellipse cx="146" cy="252" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M142 255v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 164h250V290H0zM30 120l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 136l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 146l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 128l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 140l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="15" d="M176 266q34-6 32-42"/>
<path stroke="#9597a0" stroke-width="8" d="M176 266q34-6 32-42"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M69 296q-2-94 56-102 58 8 56 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M90 192q35 18 70 0v13q-35 18-70 0z"/>
<circle cx="125" cy="222" r="9" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M82 120q-6-34 4-56 24 12 30 40z"/>
<path fill="#2d3853" d="M90 108q-3-18 0-31 12 9 16 24z"/>
<ellipse cx="125" cy="146" rx="49" ry="48" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="146" cy="138" rx="18" ry="20" fill="#2d3853"/>
<path fill="#f3ead8" d="M125 104q-6 30-10 44-22 10-18 28 10 16 28 16t28-16q4-18-18-28-4-14-10-44z"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M146 100q44-8 48 44-2 24-16 22-14-26-32-66z"/>
<circle cx="104" cy="138" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="146" cy="138" r="10" fill="#f3ead8" stroke="#0d1220" stroke-width="2.5"/>
<circle cx="105" cy="139" r="5.5" fill="#0d1220"/>
<circle cx="145" cy="139" r="5.5" fill="#0d1220"/>
<circle cx="103" cy="136" r="2.2" fill="#f3ead8"/>
<circle cx="143" cy="136" r="2.2" fill="#f3ead8"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="2.5" d="M117 174h16v12q-8 12-16 0z"/>
<path fill="#0d1220" d="M115 157q10-5 20 0-2 8-10 9-8-1-10-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 165q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 165q-1 10-9 9-4-1-6-5"/>
<ellipse cx="102" cy="274" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M98 277v6m8-6v6"/>
<ellipse cx="148" cy="274" rx="12" ry="11" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path stroke="#0d1220" stroke-width="2" d="M144 277v6m8-6v6"/>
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
<path fill="#2d3853" d="M0 214h250V290H0zM30 170l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 186l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 196l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 178l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 190l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path stroke="#0d1220" stroke-width="14" d="M10 252l230-14"/>
<path stroke="#2d3853" stroke-width="8" d="M10 252l230-14"/>
<path stroke="#0d1220" stroke-width="19" d="M176 190q34 30 18 68-12 20-32 12-14-10-4-22 10-6 14 4"/>
<path stroke="#9597a0" stroke-width="12" d="M176 190q34 30 18 68-12 20-32 12-14-10-4-22 10-6 14 4"/>
<path fill="#2d3853" stroke="#0d1220" stroke-width="3.5" d="M140 104 153 116 170 111 176 127 193 130 191 147 206 157 197 172 206 187 191 197 193 214 176 217 170 233 153 228 140 240 127 228 110 233 104 217 87 214 89 197 74 187 83 172 74 157 89 147 87 130 104 127 110 111 127 116z"/>
<path stroke="#0d1220" stroke-width="16" d="M106 200l-8 44m56-44-8 42"/>
<path stroke="#9597a0" stroke-width="9" d="M106 200l-8 44m56-44-8 42"/>
<ellipse cx="140" cy="176" rx="54" ry="48" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<path fill="#2d3853" d="M140 130q20 0 34 12-14 36 0 70-14 10-34 10 12-46 0-92z"/>
<circle cx="160" cy="168" r="6" fill="#c8322b"/>
<circle cx="182" cy="178" r="5" fill="#c8322b"/>
<circle cx="162" cy="196" r="5" fill="#c8322b"/>
<circle cx="180" cy="158" r="3" fill="#f3ead8"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M122 82q20 40 4 78-20 26-58 16-30-8-28-28 10-34 44-46z"/>
<circle cx="88" cy="132" r="18" fill="#f3ead8" stroke="#0d1220" stroke-width="3.5"/>
<circle cx="84" cy="133" r="8" fill="#0d1220"/>
<circle cx="81" cy="130" r="2.5" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="3" d="M44 154q30 16 58 6"/>
<ellipse cx="110" cy="156" rx="6" ry="4" fill="#c8322b"/>
<path stroke="#c8322b" stroke-width="4" d="M46 158q-20 6-16 22 8 10 14 0"/>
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
<path fill="#2d3853" d="M0 124h250V290H0zM30 80l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM55 96l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM80 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM170 106l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM197 88l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4zM222 100l9 15h-4l10 15h-5l12 18h-44l12-18h-5l10-15h-4z"/>
<g stroke-linecap="round" stroke-linejoin="round">
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M63 296q-2-94 62-102 64 8 62 102z"/>
<ellipse cx="125" cy="272" rx="34" ry="46" fill="#f3ead8"/>
<path stroke="#0d1220" stroke-width="6" stroke-dasharray="0 19" d="M80 236l-8 44m22-60-10 56"/>
<path stroke="#0d1220" stroke-width="6" stroke-dasharray="0 19" transform="matrix(-1 0 0 1 250 0)" d="M80 236l-8 44m22-60-10 56"/>
<path fill="#0d1220" d="M82 78q-8-18-4-40 10 16 10 40z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-8-30 2-56 24 12 34 36z"/>
<path fill="#f3ead8" d="M88 110q-3-14 0-26 12 8 16 20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M80 140l-24 26 14 2-12 22 20-6-2 24 30-18z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M80 166l-8 12m16-2-5 14"/>
<g transform="matrix(-1 0 0 1 250 0)">
<path fill="#0d1220" d="M82 78q-8-18-4-40 10 16 10 40z"/>
<path fill="#9597a0" stroke="#0d1220" stroke-width="3.5" d="M80 126q-8-30 2-56 24 12 34 36z"/>
<path fill="#f3ead8" d="M88 110q-3-14 0-26 12 8 16 20z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="3.5" d="M80 140l-24 26 14 2-12 22 20-6-2 24 30-18z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M80 166l-8 12m16-2-5 14"/>
</g>
<ellipse cx="125" cy="148" rx="49" ry="46" fill="#9597a0" stroke="#0d1220" stroke-width="3.5"/>
<ellipse cx="125" cy="172" rx="24" ry="19" fill="#f3ead8"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" d="M90 134q18-10 26 12-22 8-26-12z"/>
<path fill="#f3ead8" stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M90 134q18-10 26 12-22 8-26-12z"/>
<ellipse cx="105" cy="140" rx="4" ry="7" fill="#0d1220"/>
<ellipse cx="145" cy="140" rx="4" ry="7" fill="#0d1220"/>
<path stroke="#0d1220" stroke-width="3" d="M125 106v16m-12-14 2 12m26-12-2 12"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 9" d="M86 154l12 6"/>
<path stroke="#0d1220" stroke-width="4" stroke-dasharray="0 9" transform="matrix(-1 0 0 1 250 0)" d="M86 154l12 6"/>
<path fill="#c8322b" d="M118 159q7-5 14 0-2 8-7 9-5-1-7-9z"/>
<path stroke="#0d1220" stroke-width="2.5" d="M125 167q-1 10-9 9-4-1-6-5"/>
<path stroke="#0d1220" stroke-width="2.5" transform="matrix(-1 0 0 1 250 0)" d="M125 167q-1 10-9 9-4-1-6-5"/>
<path fill="#c8322b" stroke="#0d1220" stroke-width="3.5" d="M98 196q27 10 54 0l-27 30z"/>
</g>
<path fill="#0d1220" fill-rule="evenodd" d="M0 0h250v350H0zM28 15v13H15v269h220V28h-13V15z"/>
<path fill="#0d1220" d="M0 284h250v66H0z"/>
<path stroke="#f3ead8" stroke-width="1.5" d="M9 9h232v332H9z"/>
<path stroke="#9597a0" d="M28 15v13H15v256h220V28h-13V15z"/>
<path fill="#f3ead8" d="m18.5 14 4.5 4.5-4.5 4.5-4.5-4.5zm213 0 4.5 4.5-4.5 4.5-4.5-4.5z"/>
</svg>
`,"effects/attack":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11q3 0 6.5 6.5 1 5-4 4-2.5-1-5 0-5 1-4-4Q9 11 12 11zM0.7 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0zM5.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM12.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM18.1 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0z"/></svg>
`,"emblems/armed_commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9 4a3 3 0 0 1 6 0l4 3.5h-1L17 20h1.5v2.5h-13V20H7L6 7.5H5zM8.3 8.5 9.2 19h5.6l.9-10.5zM12 10.5q4 5 0 7-4-2 0-7z"/></svg>
`,"emblems/bodyguard":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 9a3.8 3.8 0 1 1 5-4.5q3-1 6 0A3.8 3.8 0 1 1 20 9q5 13-8 13T4 9zM7 11a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM14.4 11a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM8.4 16.5a3.6 3.6 0 1 0 7.2 0 3.6 3.6 0 1 0-7.2 0zM10.5 15.6a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0z"/></svg>
`,"emblems/citizen":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7.5 11Q3 3 6.5.5 11 2 11 10h2q0-8 4.5-9.5Q21 3 16.5 11q3.5 2.5 3.5 6 0 6-8 6t-8-6q0-3.5 3.5-6zM7.5 16a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM13.9 16a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM10.5 18.5h3L12 20.3z"/></svg>
`,"emblems/commissar":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1.5 8 4q4-1 8 0l5-2.5V13q0 9.5-9 9.5T3 13zM10.5 14h3L12 17.5zM4.8 10a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0zM12.8 10a3.2 3.2 0 1 0 6.4 0 3.2 3.2 0 1 0-6.4 0zM6.7 10a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM14.7 10a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0z"/></svg>
`,"emblems/doctor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 0.2 14.2 3.7 17.9 1.8 18.1 5.9 22.2 6.1 20.3 9.8 23.8 12 20.3 14.2 22.2 17.9 18.1 18.1 17.9 22.2 14.2 20.3 12 23.8 9.8 20.3 6.1 22.2 5.9 18.1 1.8 17.9 3.7 14.2 0.2 12 3.7 9.8 1.8 6.1 5.9 5.9 6.1 1.8 9.8 3.7zM10.3 6.5h3.4v3.8h3.8v3.4h-3.8v3.8h-3.4v-3.8H6.5v-3.4h3.8z"/></svg>
`,"emblems/don":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M0.7 13a5.3 5.3 0 1 0 10.6 0 5.3 5.3 0 1 0-10.6 0zM2.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0zM12.7 13a5.3 5.3 0 1 0 10.6 0 5.3 5.3 0 1 0-10.6 0zM14.7 13a3.3 3.3 0 1 0 6.6 0 3.3 3.3 0 1 0-6.6 0zM10.5 10q1.5-1.5 3 0l-.8 2h-1.4zM1 6q4-4 9 0Q5 4.8 1 6zm22 0q-4-4-9 0 5-1.2 9 0z"/></svg>
`,"emblems/framer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 11 15 3.5q6 2 7.5 7.5v9h-21zM5.2 15.5a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0zM13.6 15a2.4 2.4 0 1 0 4.8 0 2.4 2.4 0 1 0-4.8 0zM13.1 8.3a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0z"/></svg>
`,"emblems/gangster":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M2 4l6 5.5L12 2l4 7.5L22 4l-2 17H4zM9.5 15a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z"/></svg>
`,"emblems/hitman":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 11q3 0 6.5 6.5 1 5-4 4-2.5-1-5 0-5 1-4-4Q9 11 12 11zM0.7 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0zM5.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM12.6 5a2.9 2.9 0 1 0 5.8 0 2.9 2.9 0 1 0-5.8 0zM18.1 11a2.6 2.6 0 1 0 5.2 0 2.6 2.6 0 1 0-5.2 0z"/></svg>
`,"emblems/immortal":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 14.5q0-9.5 8-9.5t8 9.5zM.5 16H18l.5-5q0-3 2.5-3t2.5 3q0 2-2 2.5Q21 18 16 18v3h-3.5v-3h-6v3H3v-3z"/></svg>
`,"emblems/jester":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M6 18Q7 10 2.5 12.5 2 6.5 6 7q2.5.5 4 4Q8.5 2 16 2q-3 4-2 9 1.5-3.5 4-4 4-.5 3.5 5.5Q17 10 18 18zM5 19.5h14V22H5zM0.3 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM19.7 15a2 2 0 1 0 4 0 2 2 0 1 0-4 0zM16.2 2.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0z"/></svg>
`,"emblems/journalist":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 1h2v3q8 .5 8 7H3q0-6.5 8-7zM5 12.5h14q0 8-7 10.5-7-2.5-7-10.5z"/></svg>
`,"emblems/judge":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M13 1l9 9-5 5-3.3-3.3L3.5 22 1 19.5 11.3 9.3 8 6zM12 19.5h11V23H12z"/></svg>
`,"emblems/kamikaze":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 0.2 13.7 4.2 17.3 1.8 16.5 6.1 20.9 5.9 17.9 9.1 21.7 11.4 17.5 12.5 19.4 16.4 15.2 15 14.8 19.4 12 16 9.2 19.4 8.8 15 4.6 16.4 6.5 12.5 2.3 11.4 6.1 9.1 3.1 5.9 7.5 6.1 6.7 1.8 10.3 4.2zM9.5 10a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0zM11 19h2v5h-2z"/></svg>
`,"emblems/lawyer":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M2.5 1.5 9 7h6l6.5-5.5V11l2 2.5Q16 16 12 23 8 16 .5 13.5l2-2.5zM6 11.5q1 3 4 2.5zm12 0L14 14q3 .5 4-2.5z"/></svg>
`,"emblems/lucky":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M1.5 12a10.5 10.5 0 1 0 21 0 10.5 10.5 0 1 0-21 0zM6.7 9.5a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0zM14.1 9.5a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0zM7 14h10q-1 5-5 5t-5-5z"/></svg>
`,"emblems/mafia":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3 1.5l6 5h6l6-5 .5 9 2 4-6.5 4-3 4h-4l-3-4-6.5-4 2-4zM6.8 12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0zM14.2 12a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0zM10.2 18a1.8 1.8 0 1 0 3.6 0 1.8 1.8 0 1 0-3.6 0z"/></svg>
`,"emblems/maniac":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M21 1l2 2-8.5 8.5 2 2L15 15 9 9l1.5-1.5 2 2zM8 10l6 6q-1 4-4 7.5l-2-2 1.5-3-3 1.5L4 17.5 6 14l-3.5 2-2-2Q4 11 8 10z"/></svg>
`,"emblems/mayor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 2.3A3.6 3.6 0 0 1 17.7 4.2 3.6 3.6 0 0 1 21.2 9 3.6 3.6 0 0 1 21.2 15 3.6 3.6 0 0 1 17.7 19.8 3.6 3.6 0 0 1 12 21.7 3.6 3.6 0 0 1 6.3 19.8 3.6 3.6 0 0 1 2.8 15 3.6 3.6 0 0 1 2.8 9 3.6 3.6 0 0 1 6.3 4.2 3.6 3.6 0 0 1 12 2.3zM5.5 12a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0zM8.4 10.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM13.4 10.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM9.8 13.5h4.4L12 16.5z"/></svg>
`,"emblems/miller":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M3.5 9A3.3 3.3 0 1 1 8 4.5q4-1.5 8 0A3.3 3.3 0 1 1 20.5 9l2 7Q17 22 12 22T1.5 16zM10.5 5.5l-.5 11h4l-.5-11zM5.7 12a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0zM15.7 12a1.3 1.3 0 1 0 2.6 0 1.3 1.3 0 1 0-2.6 0z"/></svg>
`,"emblems/mistress":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M11 2a10 10 0 1 0 11 13A9 9 0 0 1 11 2zM17.5 2 18.8 5.2 22.3 5.5 19.6 7.7 20.4 11 17.5 9.2 14.6 11 15.4 7.7 12.7 5.5 16.2 5.2z"/></svg>
`,"emblems/prosecutor":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M.5 11.5 8 9q1-6 14-7.5L18.5 6l3.5.5-3 3q3 6 2 13H10q-1-5-2-9zM10.9 10a1.6 1.6 0 1 0 3.2 0 1.6 1.6 0 1 0-3.2 0z"/></svg>
`,"emblems/sergeant":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4.3 10.5Q6.5 1 12 1t7.7 9.5L16 8l-4 3.5L8 8zM3.8 13.5 8 11l4 3.5 4-3.5 4.2 2.5Q21 23 12 23t-8.2-9.5z"/></svg>
`,"emblems/sniper":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M12 23q-5.5-2-5.5-7h11q0 5-5.5 7zM6.5 14q0-2 1-3.5h9q1 1.5 1 3.5zM8.5 5.5a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0zM7.5 8Q1 13 .5 7 2 2 7.5 8zm9 0q6.5 5 7-1Q22 2 16.5 8z"/></svg>
`,"emblems/spy":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9.5 5 11 7.5h2L14.5 5l.5 5q4 0 5-5 5 5 3.5 11-3-3-5 1-4-3-6.5 3-2.5-6-6.5-3-2-4-5-1Q-1 10 4 5q1 5 5 5z"/></svg>
`,"emblems/thief":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M9 1h6l2.5 3L12 8.5 6.5 4zM4.7 16a7.3 7.3 0 1 0 14.6 0 7.3 7.3 0 1 0-14.6 0zM7.2 16a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0z"/></svg>
`,"emblems/tramp":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7 12.5a5.2 5.2 0 1 1 3.8-4.3h2.4A5.2 5.2 0 1 1 17 12.5q1.5 5.5-5 10-6.5-4.5-5-10zM8.7 14.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0zM13.1 14.5a1.1 1.1 0 1 0 2.2 0 1.1 1.1 0 1 0-2.2 0z"/></svg>
`,"emblems/turncoat":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M7.5 10h9a3.3 3.3 0 1 1 5.5 2 3.3 3.3 0 1 1-5.5 2h-9A3.3 3.3 0 1 1 2 12a3.3 3.3 0 1 1 5.5-2z"/></svg>
`,"emblems/two_face":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M23 11A10.5 10 0 0 0 2 12q0 10 10 10a7 7 0 0 0 0-14q-5 0-5 5 0 4 4 4v-2.5q-1.5 0-1.5-1.5 0-2.5 2.5-2.5a4.3 4.3 0 0 1 0 8.5q-7 0-7-7 1-6 7-6 5 0 6 5z"/></svg>
`,"emblems/yakuza":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="currentColor"><path fill-rule="evenodd" d="M4 0l1.5 4L10 8h4l4.5-4L20 0l.5 12 3 7-5-1q-2 4-6.5 4t-6.5-4l-5 1 3-7zM7.1 13a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0zM14.1 13a1.4 1.4 0 1 0 2.8 0 1.4 1.4 0 1 0-2.8 0zM10.3 16.5h3.4L12 18.7z"/></svg>
`,"icons/gavel":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 3v2M6 17v-6a6 6 0 0 1 12 0v6M4 17h16M10 20.5h4"/></svg>
`,"icons/grave":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M12 12q2.5 0 5.5 5.5.5 3.5-3 3-2.5-1-5 0-3.5.5-3-3Q9.5 12 12 12zM4 10v2M9 4.5v3M15 4.5v3M20 10v2"/></svg>
`,"icons/jail":`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" stroke-linejoin="round"><path d="M3 11.5 12 3.5l9 8M5.5 9.5v11h13v-11M10 20.5v-6h4v6"/></svg>
`,skyline:`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 300" preserveAspectRatio="xMidYMax slice" fill="currentColor">
<path opacity=".45" d="M-7 119l28 42h-14l28 42h-14l28 56h-42V300h-28V259h-42l28-56h-14l28-42h-14zM91 110l36 54h-18l36 54h-18l36 72h-54V300h-36V290h-54l36-72h-18l36-54h-18zM192 58l36 54h-18l36 54h-18l36 72h-54V300h-36V238h-54l36-72h-18l36-54h-18zM268 110l32 48h-16l32 48h-16l32 64h-48V300h-32V270h-48l32-64h-16l32-48h-16zM379 79l28 42h-14l28 42h-14l28 56h-42V300h-28V219h-42l28-56h-14l28-42h-14zM478 110l36 54h-18l36 54h-18l36 72h-54V300h-36V290h-54l36-72h-18l36-54h-18zM576 120l32 48h-16l32 48h-16l32 64h-48V300h-32V280h-48l32-64h-16l32-48h-16zM656 69l28 42h-14l28 42h-14l28 56h-42V300h-28V209h-42l28-56h-14l28-42h-14zM758 69l36 54h-18l36 54h-18l36 72h-54V300h-36V249h-54l36-72h-18l36-54h-18zM845 51l36 54h-18l36 54h-18l36 72h-54V300h-36V231h-54l36-72h-18l36-54h-18zM951 58l28 42h-14l28 42h-14l28 56h-42V300h-28V198h-42l28-56h-14l28-42h-14zM1045 55l32 48h-16l32 48h-16l32 64h-48V300h-32V215h-48l32-64h-16l32-48h-16zM1139 53l32 48h-16l32 48h-16l32 64h-48V300h-32V213h-48l32-64h-16l32-48h-16zM1224 99l36 54h-18l36 54h-18l36 72h-54V300h-36V279h-54l36-72h-18l36-54h-18zM1328 104l32 48h-16l32 48h-16l32 64h-48V300h-32V264h-48l32-64h-16l32-48h-16zM1420 106l28 42h-14l28 42h-14l28 56h-42V300h-28V246h-42l28-56h-14l28-42h-14zM1519 96l28 42h-14l28 42h-14l28 56h-42V300h-28V236h-42l28-56h-14l28-42h-14zM1587 67l32 48h-16l32 48h-16l32 64h-48V300h-32V227h-48l32-64h-16l32-48h-16z"/>
<path d="M0 270h1600v30H0zM-8 156l24 36h-12l24 36h-12l24 48h-36V300h-24V276h-36l24-48h-12l24-36h-12zM86 180l24 36h-12l24 36h-12l24 48h-36V300h-24V300h-36l24-48h-12l24-36h-12zM151 172l24 36h-12l24 36h-12l24 48h-36V300h-24V292h-36l24-48h-12l24-36h-12zM232 162l24 36h-12l24 36h-12l24 48h-36V300h-24V282h-36l24-48h-12l24-36h-12zM308 154l24 36h-12l24 36h-12l24 48h-36V300h-24V274h-36l24-48h-12l24-36h-12zM387 141l24 36h-12l24 36h-12l24 48h-36V300h-24V261h-36l24-48h-12l24-36h-12zM462 182l20 30h-10l20 30h-10l20 40h-30V300h-20V282h-30l20-40h-10l20-30h-10zM541 160l20 30h-10l20 30h-10l20 40h-30V300h-20V260h-30l20-40h-10l20-30h-10zM617 181l20 30h-10l20 30h-10l20 40h-30V300h-20V281h-30l20-40h-10l20-30h-10zM691 176l24 36h-12l24 36h-12l24 48h-36V300h-24V296h-36l24-48h-12l24-36h-12zM756 147l20 30h-10l20 30h-10l20 40h-30V300h-20V247h-30l20-40h-10l20-30h-10zM839 180l24 36h-12l24 36h-12l24 48h-36V300h-24V300h-36l24-48h-12l24-36h-12zM902 162l20 30h-10l20 30h-10l20 40h-30V300h-20V262h-30l20-40h-10l20-30h-10zM989 149l20 30h-10l20 30h-10l20 40h-30V300h-20V249h-30l20-40h-10l20-30h-10zM1061 167l24 36h-12l24 36h-12l24 48h-36V300h-24V287h-36l24-48h-12l24-36h-12zM1155 147l20 30h-10l20 30h-10l20 40h-30V300h-20V247h-30l20-40h-10l20-30h-10zM1224 179l20 30h-10l20 30h-10l20 40h-30V300h-20V279h-30l20-40h-10l20-30h-10zM1293 185l24 36h-12l24 36h-12l24 48h-36V300h-24V305h-36l24-48h-12l24-36h-12zM1374 157l20 30h-10l20 30h-10l20 40h-30V300h-20V257h-30l20-40h-10l20-30h-10zM1434 159l20 30h-10l20 30h-10l20 40h-30V300h-20V259h-30l20-40h-10l20-30h-10zM1511 146l20 30h-10l20 30h-10l20 40h-30V300h-20V246h-30l20-40h-10l20-30h-10zM1592 166l24 36h-12l24 36h-12l24 48h-36V300h-24V286h-36l24-48h-12l24-36h-12z"/>
</svg>
`};export{e as default};