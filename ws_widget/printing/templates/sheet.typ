// One puzzle in a given room: heading, grid, list or clues, and blanks. All need a context.

#import "grid.typ": *

#let write-on(look) = hairline + look.quiet
#let rule(width, look) = box(width: width, height: 0pt, baseline: 0.15em, stroke: (bottom: write-on(look)))
#let spaced(gap, ..parts) = stack(spacing: gap, ..parts.pos().filter(part => part != none))
#let height-of(body, width) = if body == none { 0pt } else { measure(body, width: width).height }

#let heading-of(sheet, width, look) = {
  let size = look.size * if job.large { 1.6 } else { calc.min(chosen.title-scale, width / look.size / 15) }
  let title = if sheet.title != "" { fitted-title(sheet.title, size, look.size * 1.15, width * 0.78) }
  let named = (title: title, label: sheet.label, level: sheet.level, author: sheet.author)
  set align(chosen.align)
  spaced(
    look.size * if job.large { 0.8 } else { 1.1 },
    if sheet.name-line {
      set text(look.small, look.quiet)
      let (name, date) = (sheet.labels.name, sheet.labels.date)
      pad(top: 0.6em, bottom: 0.9em, [#name #rule(2fr, look) #h(1em) #date #rule(1fr, look)])
    },
    if title != none or sheet.label + sheet.level + sheet.author != "" {
      block(width: 100%, chosen.at("heading")(named, look))
    },
    if sheet.instructions != "" {
      block(width: 100%, text(calc.max(look.small, look.size * 0.9), sheet.instructions))
    },
  )
}

#let list-text = text.with(font: families(letter-font(auto)))
// A glyph is much quicker to write to a PDF than a rounded rectangle.
#let tick-boxes(count, look) = text(font: "DejaVu Sans", fill: look.quiet, (("▢",) * count).join("\n"))

// The list and the clues, each as (items, how many columns they suit, their style).
#let lists-of(sheet, width, look, uneven: true) = {
  let gap = look.size * if look.tight { 0.9 } else { 1.4 }
  let across(widest, count) = clamp(
    calc.floor((width + gap) / (widest + gap)),
    1,
    if count > 48 { 12 } else { calc.min(calc.ceil(count / 2), 6) },
  )
  if sheet.clues != () {
    let number-width = 0.62em * str(sheet.clues.last().number).len() + 0.7em
    let items = sheet.clues.map(clue => grid(
      columns: (number-width, 1fr),
      (look.bold)(fill: look.accent, str(clue.number)),
      {
        set par(leading: look.leading)
        clue.text
        if clue.answer != "" [ #h(0.3em) #(look.bold)(clue.answer)] else {
          if clue.lengths != "" [~#text(look.quiet, dir: ltr, box[(#clue.lengths)])]
          if clue.row == none [ #rule(5.5em, look)#sym.wj#rule(1fr, look)]
        }
      },
    ))
    ((items, calc.min(across(look.size * 17, items.len()), 3), "lined"),)
  }
  if sheet.entries != () {
    let width-of(entries) = measure(list-text(size: look.size, entries.join("\n"))).width
    let (widest, count) = (width-of(sheet.entries), sheet.entries.len())
    let ticked = chosen.tick-boxes and not (sheet.solved or job.large or look.tight) and widest < width * 0.8
    let columns = across(widest + if ticked { look.size * 1.3 } else { 0pt }, count)
    // More columns may fit where each is only as wide as its own words.
    for more in if look.tight and uneven { range(columns + 1, columns + 3) } else { () } {
      let widths = sheet.entries.chunks(calc.ceil(count / more)).map(width-of)
      if widths.sum() + gap * (widths.len() - 1) <= width { columns = more }
    }
    ((sheet.entries, columns, if ticked { "ticked" } else { "plain" }),)
  }
  if sheet.unlisted > 0 {
    let items = range(sheet.unlisted).map(at => pad(top: 0.6em, {
      text(look.small, look.quiet, str(at + 1)) + h(0.4em) + rule(1fr, look)
    }))
    ((items, calc.min(across(look.size * 9, items.len()), 4), "lined"),)
  }
}

// A `hollow` part is as high as the real one. Many puzzles have the same, so it is quick to measure.
#let list-panel(sheet, width, look, hollow: false) = {
  let inner = width - 2 * (chosen.panel-inset.abs + chosen.panel-inset.em * look.size)
  let lists = lists-of(sheet, inner, look)
  if lists == none { return }
  set align(start)
  set par(leading: look.leading)
  let tables = lists.map(((items, most, style)) => {
    let chunks = items.chunks(calc.ceil(items.len() / most))
    if hollow and style != "lined" and most > 1 { return list-text((("x",) * chunks.first().len()).join("\n")) }
    if style == "lined" {
      let cells = chunks.map(chunk => stack(spacing: look.leading * 1.5, ..chunk))
      return grid(columns: (1fr,) * cells.len(), column-gutter: 1.4em, ..cells)
    }
    // The spare width goes evenly between the columns and beside them.
    let columns = chunks.map(chunk => {
      let words = list-text(chunk.join("\n"))
      if style == "ticked" { (tick-boxes(chunk.len(), look), 0.35em, words) } else { words }
    })
    let before = if chosen.align == center { 0.5fr } else { 0fr }
    block(width: 100%, stack(dir: if sheet.rtl { rtl } else { ltr }, before, ..columns.intersperse(1fr).flatten(), 0.5fr))
  })
  let count = if sheet.unlisted > 0 { (look.caption)(sheet.labels.words + ": " + str(sheet.unlisted)) }
  block(width: width, chosen.at("panel")(spaced(1.1em, count, ..tables), look))
}

// The hidden message as lines of words, measured in blanks. A word is cut only if it must be.
#let message-lines(words, room) = {
  let (lines, line, used) = ((), (), 0)
  for whole in words {
    for word in whole.chunks(calc.max(1, calc.floor(room))) {
      if line != () and used + word.len() > room { (lines, line, used) = (lines + (line,), (), 0) }
      line.push((used, word))
      used += word.len() + 0.7
    }
  }
  lines + (line,)
}

#let dashes(count, slot) = {
  let (dash, gap) = (curve.line((slot * 0.82, 0pt), relative: true), curve.move((slot * 0.18, 0pt), relative: true))
  ((dash,) * count).intersperse(gap)
}

// A blank for each letter of the hidden message, line by line.
#let blank-lines(sheet, width, look, hollow) = {
  let (slot, mirrored) = (look.size * if look.tight { 1.1 } else if job.large { 1.2 } else { 1.4 }, sheet.rtl)
  for words in message-lines(sheet.blanks, width / slot) {
    if hollow {
      (block(height: slot * 1.1),)
      continue
    }
    let length = words.last().first() + words.last().last().len()
    let (strokes, written) = ((), [])
    for (start, word) in words {
      if word.dedup() == (("", true),) {
        let x = slot * if mirrored { length - start - word.len() } else { start }
        strokes += (curve.move((x + slot * 0.09, 0pt)), ..dashes(word.len(), slot))
        continue
      }
      for (at, (letter, is-blank)) in word.enumerate() {
        let x = slot * if mirrored { length - start - at - 1 } else { start + at }
        if is-blank { strokes += (curve.move((x + slot * 0.09, 0pt)), ..dashes(1, slot)) }
        if letter != "" {
          let body = align(center, if is-blank { (look.bold)(letter) } else { letter })
          written += place(bottom + left, dx: x - slot, dy: if is-blank or sheet.solved { -0.28em } else { 0pt }, box(width: 3 * slot, body))
        }
      }
    }
    (block(width: length * slot, height: slot * 1.1, breakable: false, {
      written
      align(bottom + left, curve(stroke: hairline, ..strokes))
    }),)
  }
}

#let message-of(sheet, width, look, hollow: false) = {
  if sheet.blanks == () { return }
  let lines = if sheet.joined == "" { blank-lines(sheet, width, look, hollow) } else {
    (pad(top: 0.5em, (look.bold)(size: 1.3em, sheet.joined)),)
  }
  set align(chosen.align)
  block(width: width, spaced(
    if look.tight { 0.25em } else { 0.5em },
    (look.caption)(sheet.labels.message),
    if sheet.question != "" { pad(top: 0.3em, sheet.question) },
    ..lines,
  ))
}

// Each clue level with its row of the grid.
#let beside-rows(sheet, cell, width) = block(width: width, height: extent(sheet.art).last() * cell, {
  set par(leading: 0.45em)
  for clue in sheet.clues {
    place(top + left, dy: clue.row * cell, block(height: cell, width: width, align(start + horizon, clue.text)))
  }
})

// Where clues stand apart from their rows, each row has its clue's number in a corner.
#let numbered-grid(sheet, cell, look) = {
  let (grid, clues) = (draw-grid(sheet.art, cell, look), sheet.clues.filter(clue => clue.row != none))
  if clues == () { return align(center, grid) }
  align(center, block(grid + for clue in clues {
    let number = text(calc.max(smallest, cell * 0.24), look.quiet, str(clue.number))
    place(top + start, dy: clue.row * cell, pad(cell * 0.1, number))
  }))
}

#let largest-cell = calc.max(text-size * 4.2, 44pt)

// The sheet with text of one size: its `cell`, and how to `draw` it.
#let arrange(sheet, width, height, size, tight: false) = {
  let (look, words) = (look-at(size, tight: tight), sheet + (art: none))
  let sized(body) = if body != none { text(size, body) }
  let built(part, width, ..how) = text(size, part(words, width, look, ..how))
  let (art, gap) = (sheet.art, size * if tight { 0.8 } else if job.large { 1 } else { 1.5 })
  let (across, down) = extent(art)
  let head = built(heading-of, width)
  let room = height - height-of(head, width) - gap
  let listed = sheet.entries.len() + sheet.clues.len() + sheet.unlisted > 0
  let parts = (..if listed { (list-panel,) }, ..if sheet.blanks != () { (message-of,) })
  let texts(width) = parts.map(part => built(part, width))
  let tall(width) = parts.map(part => height-of(built(part, width, hollow: true), width) + gap).sum(default: 0pt)
  let whole(cell, spare, ..parts) = {
    // Spare height widens the gaps a little, and a small puzzle sits just above the middle.
    let more = clamp(spare / (parts.pos().len() + 1), 0pt, size * 1.2)
    let drop = calc.max(0pt, spare - more * parts.pos().len() - height * 0.2) * 0.35
    if job.paper == none { (more, drop) = (0pt, 0pt) }
    spaced(gap + more, pad(bottom: drop, head), ..parts)
  }
  let grid-at(cell) = numbered-grid(sheet, cell, look)

  if sheet.clues != () and sheet.clues.all(clue => clue.row != none) and sheet.blanks == () {
    let cell = calc.min(largest-cell, cell-within(art, width * 0.5, room))
    let rest = width - across * cell - size
    let needed = sheet.clues.map(clue => height-of(sized(par(leading: 0.45em, clue.text)), rest))
    if calc.max(..needed) < cell - size * 0.8 {
      let rest = calc.min(rest, calc.max(..sheet.clues.map(clue => measure(sized(clue.text)).width)) + 1pt)
      let clues = sized(beside-rows(sheet, cell, rest))
      let pair() = align(center, grid(columns: (auto, rest), column-gutter: size, draw-grid(art, cell, look), clues))
      return (cell: cell, draw: () => whole(cell, room - down * cell, pair()))
    }
  }
  let left-over = room - tall(width)
  let cell = calc.min(largest-cell, cell-within(art, width, left-over))
  if parts != () and width > height {
    let side-cell = calc.min(largest-cell, cell-within(art, width * 0.58, room))
    let rest = width - across * side-cell - gap
    let needed = tall(rest) - gap
    if side-cell > cell and needed <= room {
      let pair() = grid(columns: (auto, rest), column-gutter: gap, grid-at(side-cell), spaced(gap, ..texts(rest)))
      return (cell: side-cell, draw: () => whole(side-cell, room - calc.max(needed, down * side-cell), pair()))
    }
  }
  (cell: cell, draw: () => whole(cell, left-over - down * cell, grid-at(cell), ..texts(width)))
}

// The arrangement with the largest text that does not outgrow the grid's letters, if any.
#let fit(sheet, width, height, size) = {
  let least = if job.large { 16pt } else { calc.max(8pt, size * 0.6) }
  let widest = calc.min(largest-cell, cell-within(sheet.art, width, height * 0.85))
  let steps = calc.ceil((size - least) / calc.max(1pt, size / 10))
  let tries = range(steps).map(step => (size - (size - least) * step / steps, false))
  for (size, tight) in tries + ((least, false), (least, true)) {
    let tried = arrange(sheet, width, height, size, tight: tight)
    let letters = letter-size(sheet.art, tried.cell) / sheet.art.scale
    let wanted = if not job.large { if tight { smallest } else { size * 1.1 } } else {
      if sheet.solved { 10pt } else if tight { 16pt } else { 18pt }
    }
    if tried.cell > 0pt and (letters >= wanted or tried.cell >= widest * 0.97) { return tried }
  }
}

#let report-letters(sheet, cell) = report(sheet: sheet.key, letters: letter-size(sheet.art, cell).pt())

// A sheet with a page to itself. What does not fit beside the grid follows on further pages.
#let full-page(sheet, width, height) = localised(sheet, context {
  let fitted = fit(sheet, width, height, text-size)
  if fitted != none { return report-letters(sheet, fitted.cell) + block(height: height, (fitted.draw)()) }
  let look = look-at(text-size)
  let head = heading-of(sheet, width, look)
  let used = height-of(head, width) + text-size * 1.6
  if used > height / 2 { used = 0pt }
  let cell = calc.min(largest-cell, cell-within(sheet.art, width, height - used))
  report-letters(sheet, cell)
  head
  v(text-size * 1.5, weak: true)
  numbered-grid(sheet, cell, look)
  let message = text(text-size, message-of(sheet, width, look))
  let room = height - used - extent(sheet.art).last() * cell - text-size * 1.5
  let stays = used > 0pt and height-of(message, width) < room
  if stays { block(above: text-size * 1.5, message) }
  let size = if job.large { text-size } else { calc.max(8pt, text-size * 0.8) }
  set text(size)
  let look = look-at(size, tight: not job.large)
  let lists = lists-of(sheet, width, look, uneven: false) + ()
  if lists == () and (stays or sheet.blanks == ()) { return }
  colbreak(weak: true)
  let again = sheet.title + " (" + sheet.labels.continued + ")"
  block(below: 1.5em, sticky: true, (look.bold)(fill: look.quiet, again))
  let panel = list-panel(sheet, width, look)
  if height-of(text(size, panel), width) < height - size * 5 { panel } else {
    for (items, count, style) in lists {
      let items = if style == "lined" { items } else { items.map(list-text) }
      columns(count, gutter: 0.9em, for item in items { block(below: look.leading + 0.2em, breakable: false, item) })
    }
  }
  if not stays { block(above: 2em, message) }
})

// Everything at its natural size, for a picture with no paper. It gives (width, content).
#let cropped(sheet) = {
  let cell = clamp(cell-within(sheet.art, 500pt, 740pt), if job.large { 26pt } else { 16pt }, 40pt)
  let width = calc.max(extent(sheet.art).first() * cell, text-size * 32)
  let look = look-at(text-size)
  block(width: width, localised(sheet, context if sheet.clues.any(clue => clue.row != none) {
    (arrange(sheet, width, 1e5pt, text-size).draw)()
  } else {
    spaced(
      text-size * 1.6,
      heading-of(sheet, width, look),
      align(center, draw-grid(sheet.art, cell, look)),
      list-panel(sheet, width, look),
      message-of(sheet, width, look),
    )
  }))
}

// (across, down, width, height) of the places on a page that holds so many.
#let places(count, width, height, gap) = {
  let (across, down) = ("1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)).at(str(count))
  if width > height { (across, down) = (down, across) }
  (across, down, (width + gap) / across - gap, (height + gap) / down - gap)
}

// Several sheets on a page. One that does not fit is reported, and Python then puts fewer.
#let shared-page(sheets, count, width, height) = {
  let gap = text-size * if job.large { 1.5 } else { 2.4 }
  let (across, down, width, height) = places(count, width, height, gap)
  let size = if job.large { text-size } else { calc.max(8.5pt, text-size * if count > 2 { 0.8 } else { 0.88 }) }
  grid(columns: (width,) * across, rows: (height,) * down, gutter: gap, ..sheets.map(sheet => {
    localised(sheet, context {
      let fitted = fit(sheet, width, height, size)
      // There must be room to write in an empty cell.
      let least = if sheet.art.ruled and not sheet.solved { 19pt } else { 10pt }
      if job.large { least = 22pt }
      if fitted == none or fitted.cell < least { report(sheet: sheet.key, crowded: count) } else {
        report-letters(sheet, fitted.cell)
        (fitted.draw)()
      }
    })
  }))
}
