// The pages that only books have. All need a context.

#import "sheet.typ": *

#let look = look-at(text-size)
#let note-size = if job.large { 12pt } else { calc.max(text-size * 0.72, 7.5pt) }

#let page-title(words, width, label: "") = block(below: text-size * 1.8, width: 100%, align(chosen.align, {
  let title = fitted-title(words, text-size * if job.large { 1.6 } else { chosen.title-scale }, text-size, width * 0.9)
  chosen.at("heading")((title: title, label: label, level: "", author: ""), look)
}))

// One line, cut short if it is too long.
#let clipped(words, width, style) = {
  let letters = words.clusters().slice(0, calc.min(words.clusters().len(), 160))
  let shown = style(words)
  while letters != () and measure(shown).width > width {
    letters = letters.slice(0, calc.floor(letters.len() * 0.9))
    shown = style(letters.join(default: "") + "…")
  }
  shown
}

// A title page, or a section's divider.
#let cover(leaf, width, height) = {
  let size = calc.min(page-width, page-height) / if leaf.divider { 14 } else { 10.5 }
  let title = fitted-title(leaf.title, size, text-size, width * 0.8, lines: 4)
  let words = title + parbreak() + text(1.4em, leaf.subtitle + "\n" + leaf.author)
  if height-of(words, width * 0.84) > height * 0.85 { report(overfull: true) }
  block(width: width, height: height, chosen.at("cover")(leaf + (title: title), look))
}

#let imprint(leaf, width, height) = align(bottom + start, text(note-size, leaf.text))

#let contents(leaf, width, height) = {
  page-title(leaf.title, width)
  let long = leaf.entries.len() * text-size * 1.75 > height * 0.85
  set text(text-size * 0.85) if long and not job.large
  let dots = box(width: 1fr, inset: (x: 0.4em), line(
    length: 100%,
    stroke: (paint: look.quiet, thickness: 0.1em, cap: "round", dash: (0pt, 0.45em)),
  ))
  let lines = for (title, page, depth) in leaf.entries {
    let style = if depth == 0 { look.bold } else { text }
    block(above: if depth == 0 { 1.5em } else { 0.85em }, below: 0pt, breakable: false, grid(
      columns: (1fr, auto),
      align: (start, end + bottom),
      style(title) + dots,
      style(str(page)),
    ))
  }
  if long and width > text-size * 32 { columns(2, gutter: 2.2em, lines) } else { lines }
}

#let how-to-play(leaf, width, height) = {
  page-title(leaf.title, width, label: leaf.label)
  align(chosen.align, block(width: calc.min(width, text-size * 36), {
    set par(leading: 0.85em)
    text(if job.large { 1em } else { 1.12em }, leaf.text)
  }))
  if leaf.art != none {
    let cell = calc.min(largest-cell * 1.4, cell-within(leaf.art, width * 0.8, height * 0.45))
    v(text-size * 2)
    v(1fr)
    align(center, draw-grid(leaf.art, cell, look))
    v(3fr)
  }
}

// A user's own text and picture. The picture takes the room that the text leaves.
#let own-page(leaf, width, height) = {
  let words = {
    if leaf.title != "" { page-title(leaf.title, width) }
    for paragraph in leaf.paragraphs { par(leading: 0.8em, spacing: 1.6em, paragraph) }
  }
  words
  if leaf.picture != none {
    let room = height - height-of(words, width) - if words == none { 0pt } else { text-size * 2 }
    if room < height / 4 { room = height }
    let picture = image(leaf.picture, width: width)
    if measure(picture).height > room { picture = image(leaf.picture, height: room) }
    block(above: text-size * 1.8, width: 100%, align(center, picture))
  }
}

// Small solutions, with cells of one size.
#let solutions(leaf, width, height) = {
  let head = block(width: 100%, align(chosen.align, title-text(size: text-size * 1.5, leaf.title)))
  let gap = text-size * if job.large { 1.1 } else { 1.6 }
  let (across, down, width, height) = places(leaf.count, width, height - text-size * 1.1 - gap, gap)
  let least = if job.large { 14.3pt } else { 10pt }
  let note(..parts) = {
    set par(leading: 0.5em)
    let parts = parts.pos().filter(part => part != none)
    if parts != () { text(note-size, spaced(0.7em, ..parts)) }
  }
  let cards = leaf.sheets.map(sheet => {
    let message = if sheet.message != "" { (look.bold)(sheet.message) }
    let answers = if sheet.entries != () { text(calc.max(smallest, note-size * 0.9), sheet.entries.join("; ")) }
    let cell-over(notes) = calc.min(
      text-size * 2.6,
      cell-within(sheet.art, width, height - note-size * 2.3 - height-of(notes, width)),
    )
    // The grid is the answer; the list joins it only where there is room to spare.
    let (short, long) = (note(message), note(message, answers))
    let cell = cell-over(short)
    if answers != none and cell-over(long) >= calc.max(least, cell * 0.8) {
      (sheet: sheet, notes: long, cell: cell-over(long))
    } else { (sheet: sheet, notes: short, cell: cell) }
  })
  let cell = calc.max(least, calc.min(..cards.map(card => card.cell)))
  let drawn = cards.map(((sheet, notes, cell: own)) => localised(sheet, {
    if own < least { return report(sheet: sheet.key, crowded: leaf.count) }
    let span = clamp(extent(sheet.art).first() * cell, calc.min(width, note-size * 18), width)
    let page = text(note-size, look.quiet, sheet.reference)
    let title = clipped(sheet.title, span - measure(page).width - note-size, look.bold.with(size: note-size))
    report-letters(sheet, cell)
    align(center, spaced(
      note-size * 0.75,
      block(width: span, grid(columns: (1fr, auto), align: (start, end), title, page)),
      draw-grid(sheet.art, cell, look),
      notes,
    ))
  }))
  let tallest = calc.max(..cards.map(card => {
    extent(card.sheet.art).last() * cell + note-size * 2.3 + height-of(card.notes, width)
  }))
  let row = clamp(tallest + gap * 1.5, 0pt, height)
  spaced(gap, head, grid(columns: (width,) * across, rows: (row,) * down, gutter: gap, ..drawn))
}

// From the outer edge: the page number, the book's title, and where the solution is.
#let footer(pointer, number, width) = context {
  set text(note-size, look.quiet)
  let pointer = text(pointer)
  let room = width - measure(pointer).width - note-size * 7
  let title = if room > note-size * 4 { clipped(job.book.title, room, text) }
  let on-right = calc.odd(number) != job.book.rtl
  stack(
    dir: if on-right { rtl } else { ltr },
    (look.bold)(fill: look.accent, str(number)),
    1.2em,
    box(title),
    1fr,
    box(pointer),
  )
}
