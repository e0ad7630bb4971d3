version: 1
summary: A book serif that springs between two sizes.
text: Hello, World!
effect: size
design: serif
size: 60
to-size: 54
response: 1
damping: 0.7
weight: regular
color: "#1c1c1e"
background: "#faf6ee"
dark-color: "#faf6ee"
dark-background: "#1c1c1e"
