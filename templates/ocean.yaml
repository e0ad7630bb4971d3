version: 1
summary: White lines that ride a wave on deep blue.
text: Riding the\nsine wave
effect: wave
design: rounded
size: 34
weight: 800
line-spacing: 18
color: white
background: "linear-gradient(#32ADE6, #007AFF, #5856D6)"
