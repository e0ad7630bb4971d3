version: 1
summary: A pink sign that glows in the dark.
text: Open late
effect: glow
size: 52
weight: 600
italic: true
color: "linear-gradient(to right, #ff6ad5, #8be9fd)"
background: "#12081f"
corner-radius: 16
padding: 14
