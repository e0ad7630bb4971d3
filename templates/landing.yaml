version: 1
summary: A landing-page sentence, in which one word keeps sliding to the next.
text: >-
  Ship <swap effect="slide" color="linear-gradient(to right, #7c3aed, #db2777)">faster|safer|together</swap> with Acme
markup: true
enter: reveal
design: default
size: 52
weight: 700
letter-spacing: -1.2
color: "#111827"
dark-color: "#f9fafb"
