// Friendly and round, in the letter shapes that children learn to write.

#let theme = (
  font: "Andika",
  accent: rgb("#16698a"),
  tint: rgb("#ebf5f8"),
  title-scale: 2.5,
  align: center,
  tick-boxes: true,
  frame: (0.22, 2pt, 0.45),
  heading: (it, look) => {
    let pill(words) = box(fill: look.tint, radius: 1em, inset: (x: 0.8em, y: 0.45em), (look.caption)(words))
    let pills = (it.label, it.level).filter(words => words != "").map(pill)
    stack(
      spacing: 0.9em,
      ..if pills != () { (pills.join(h(0.5em)),) },
      ..if it.title != none { (it.title,) },
      ..if it.author != "" { (text(look.small, look.quiet, it.author),) },
    )
  },
  panel: (body, look) => block(width: 100%, fill: look.tint, radius: 0.9em, inset: 1.1em, body),
  panel-inset: 1.1em,
  cover: (it, look) => {
    let dots = stack(dir: ltr, spacing: 0.7em, ..(circle(radius: 0.3em, fill: look.accent),) * 3)
    block(width: 100%, height: 100%, radius: 2em, inset: 8%, stroke: 2.5pt + look.accent, fill: if not it.divider { look.tint }, {
      set align(center)
      v(1fr)
      it.title
      v(2.6em)
      dots
      v(2.4em)
      text(1.4em, it.subtitle)
      v(1.3fr)
      (look.bold)(size: 1.25em, fill: look.accent, it.author)
    })
  },
)
