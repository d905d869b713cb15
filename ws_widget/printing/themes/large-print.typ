// Black on white, with letters that cannot be taken for one another and no room wasted.

#let theme = (
  font: "Inter",
  // A capital I with serifs, and a small l with a tail.
  features: ("cv05", "cv08"),
  frame: (0.15, 2pt, 0.15),
  heading: (it, look) => block(width: 100%, stroke: (bottom: 2pt + black), inset: (bottom: 0.6em), {
    let notes = (it.label, it.level).filter(words => words != "").join(" · ")
    let title = stack(spacing: 0.7em, ..(it.title, it.author).filter(part => part not in (none, "")))
    layout(room => if measure(title).width + measure(notes).width + look.size < room.width {
      grid(columns: (1fr, auto), align: (start, end + bottom), title, notes)
    } else { stack(spacing: 0.7em, ..(notes, title).filter(part => part != none)) })
  }),
  caption: (words, look) => (look.bold)(words),
)
