version: 1
summary: Two lines that ride a wave over faint swells, on a rounded card.
text: Riding the\nsine wave
effect: wave
line-spacing: 18
color: white
background: "linear-gradient(#32ADE6, #007AFF, #5856D6)"
decoration: waves
corner-radius: 24
padding: 44
