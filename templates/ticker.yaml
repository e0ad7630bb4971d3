version: 1
summary: Plain titles, dates and counters that give way to each other.
text: [Release notes, 25 December, "7,142 stars"]
effect: transition
design: default
weight: semibold
feature: tnum
