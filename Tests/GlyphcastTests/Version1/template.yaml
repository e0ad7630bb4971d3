version: 1
summary: A look.
design: serif
color: "linear-gradient(to right, #ff2d55, teal 80%)"
background: ivory
dark-background: "#111"
outline: 1 black
shadow: "0 2 4 #0006"
corner-radius: 8
