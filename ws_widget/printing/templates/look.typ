// The job, and the look of its pages: the theme laid over the defaults.

#import "theme.typ": theme
#let job = json(bytes(sys.inputs.job))

// Presses lose thinner lines and smaller text than these.
#let hairline = 0.75pt
#let smallest = 7pt

// Tells Python something that is only known once the page is set.
#let report(..facts) = [#metadata(facts.named())<report>]

#let clamp(value, least, most) = calc.max(least, calc.min(value, most))

// A grey is kept off the colour plates.
#let colour(hex) = {
  let (red, green, blue, _) = rgb(hex).components()
  if red == green and green == blue { luma(red) } else { rgb(hex) }
}

// Spaced capitals. Scripts without capitals stay as they are, since spacing would unjoin them.
#let capitals(words) = if upper(words) == lower(words) { words } else {
  text(tracking: 0.08em, upper(words))
}

#let defaults = (
  font: "Inter",
  title-font: auto,
  grid-font: auto,
  features: (),
  accent: black,
  tint: luma(94%),
  quiet: luma(30%),
  title-scale: 2.1,
  align: start,
  tick-boxes: false,
  // (padding, line, corner radius) of a grid's frame. The first and last are in cells.
  frame: (0.15, 1pt, 0),
  heading: (it, look) => {
    let label = (it.label, it.level).filter(part => part != "").join("  ·  ")
    stack(
      spacing: 0.8em,
      ..if label != none { ((look.caption)(label),) },
      ..if it.title != none { (it.title,) },
      ..if it.author != "" { (text(look.small, look.quiet, it.author),) },
    )
  },
  caption: (words, look) => (look.bold)(size: look.small, fill: look.accent, capitals(words)),
  // Goes around the list or the clues. It must not be narrower inside than `panel-inset` says.
  panel: (body, look) => body,
  panel-inset: 0em,
  cover: (it, look) => align(center, {
    v(1fr)
    it.title
    v(2em)
    line(length: 4em, stroke: 1.5pt + look.accent)
    v(2em)
    text(1.35em, it.subtitle)
    v(2fr)
    (look.bold)(size: 1.2em, it.author)
    v(0.5fr)
  }),
)

#assert(type(theme) == dictionary, message: "theme must be a dictionary: #let theme = (..)")
#for key in theme.keys() {
  assert(key in defaults, message: key + " is not one of: " + defaults.keys().join(", "))
}
#let chosen = defaults + theme

#let families(font, bold: false) = {
  let own = if bold { job.fonts.own.rev() } else { job.fonts.own }
  let font = if font == auto { chosen.font } else { font }
  // Andika has a few Greek letters, for phonetics, which must not be mixed into Greek words.
  if font == "Andika" and job.fonts.greek { font = (name: font, covers: regex("[^\\p{Greek}]")) }
  own + (if type(font) == array { font } else { (font,) }) + job.fonts.fallbacks
}
#let letter-font(font) = if job.lowercase { "Andika" } else { font }

#let (page-width, page-height) = if job.paper == none { (595pt, 842pt) } else {
  job.paper.map(side => side * 1pt)
}
#let text-size = calc.max(
  if job.large { 16pt } else { 10pt },
  calc.round(calc.min(page-width, page-height) / 25pt) * 0.5pt,
)

// What a theme's functions are given, for text of this size. A `tight` page is short of room.
#let look-at(size, tight: false) = {
  let look = (
    size: size,
    tight: tight,
    leading: if tight { 0.45em } else if job.large { 0.6em } else { 0.85em },
    small: if job.large { size } else { calc.max(size * 0.78, 7.5pt) },
    accent: if job.monochrome { black } else { chosen.accent },
    tint: if job.monochrome { luma(94%) } else { chosen.tint },
    // Large print is for weak eyes, which need contrast as much as size.
    quiet: if job.large { black } else if job.monochrome { luma(30%) } else { chosen.quiet },
    bold: text.with(font: families(auto, bold: true), weight: "bold"),
    capitals: capitals,
  )
  look + (caption: words => chosen.at("caption")(words, look))
}

#let title-text = text.with(font: families(chosen.title-font, bold: true), weight: "bold")

// A title on one line if it can be, and otherwise on few. It needs a context.
#let fitted-title(words, size, least, width, lines: 1) = {
  let natural = measure(title-text(size: size, words)).width
  let longest = if natural <= width { natural } else {
    calc.max(..words.split(" ").map(word => measure(title-text(size: size, word)).width))
  }
  let room = if lines == 1 { width } else { width * lines * 0.8 }
  let share = calc.min(1, room / calc.max(natural, 1pt), width / calc.max(longest, 1pt))
  title-text(size: calc.max(least, size * if share < 1 { share * 0.99 } else { 1 }), {
    set par(leading: 0.5em)
    words
  })
}

// Sets the language and direction of a sheet or a leaf.
#let localised(it, body) = {
  set text(lang: it.language, dir: if it.rtl { rtl } else { ltr })
  body
}
