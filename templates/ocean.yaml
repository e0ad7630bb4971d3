version: 1
summary: Pale serif letters that drift on a deep sea, whose surface rolls.
text: Out of the blue
effect: wave
amplitude: 4
wavelength: 330
speed: 0.25
design: serif
italic: true
size: 48
weight: 600
color: "linear-gradient(#ffffff, #b8f1ff)"
background: "linear-gradient(#22b8e6, #0b63c5 45%, #0a2463)"
wavy-edge: top
padding: 40
