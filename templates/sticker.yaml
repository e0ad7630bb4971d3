version: 1
summary: Yellow letters with a thick outline and a hard shadow, that wobble.
text: New!
effect: jelly
size: 60
weight: 1000
letter-spacing: 4
color: "#ffd60a"
outline: "3 #1c1c1e"
shadow: "3 4 0 #1c1c1e"
