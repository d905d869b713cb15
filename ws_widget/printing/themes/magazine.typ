// A puzzle page of a weekend paper: a serif headline under a heavy rule, and one red.

#let theme = (
  font: "Inter",
  title-font: "Noto Serif",
  accent: rgb("#b3261e"),
  title-scale: 2.8,
  frame: (0.2, 1pt, 0),
  heading: (it, look) => block(width: 100%, stroke: (top: 0.28em + black), inset: (top: 0.9em), {
    let level = text(look.small, look.quiet, (look.capitals)(it.level))
    stack(
      spacing: 1em,
      ..if it.label + it.level != "" { (grid(columns: (1fr, auto), (look.caption)(it.label), level),) },
      ..if it.title != none { (pad(y: 0.2em, it.title),) },
      ..if it.author != "" { ((look.bold)(size: look.small, fill: look.quiet, it.author),) },
    )
  }),
  panel: (body, look) => block(width: 100%, stroke: (y: 0.75pt + black), inset: (y: 1em), body),
  cover: (it, look) => {
    v(if it.divider { 1fr } else { 0.5fr })
    rect(width: 100%, height: 0.7em, fill: black)
    v(2.4em)
    it.title
    v(2.6em)
    rect(width: 4em, height: 0.3em, fill: look.accent)
    v(2em)
    text(1.4em, it.subtitle)
    v(2fr)
    (look.bold)(size: 1.1em, (look.capitals)(it.author))
  },
)
