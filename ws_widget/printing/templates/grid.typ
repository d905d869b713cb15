// Draws what printing/painter.py makes of a scene. Its lengths are in cells.

#import "look.typ": *

// Where room is short, letters fill more of their cells. Capsules need them to stay small.
#let letter-size(art, cell) = {
  let (usual, roomy, most) = if art.marked { (0.5, if job.large { 12pt } else { smallest }, 0.7) } else {
    if job.large { (0.56, 24pt, 0.74) } else { (0.56, 9pt, 0.7) }
  }
  calc.max(cell * usual, calc.min(roomy, cell * most)) * art.scale
}

#let padding(art) = if art.rectangular and not art.ruled { chosen.frame.at(0) } else { 0.03 }
// (width, height) in cells, with the frame.
#let extent(art) = art.box.slice(2).map(side => side + 2 * padding(art))
#let cell-within(art, width, height) = {
  let (across, down) = extent(art)
  // In steps, so that the puzzles of a book have the same tiles.
  calc.floor(calc.min(width / across, height / down) / 0.25pt) * 0.25pt
}

// Typst remembers a function's results, and most steps come again and again.
#let curve-steps(steps, cell) = for step in steps {
  let points = step.map(length => length * cell).chunks(2)
  (if points.len() == 1 { curve.line(relative: true, ..points) } else { curve.cubic(relative: true, ..points) },)
}

#let draw-shape(shape, cell) = {
  let parts = ()
  for ((x, y), ..steps) in shape.lines {
    parts.push(curve.move((x * cell, y * cell)))
    parts += curve-steps(steps, cell)
  }
  // A heavy rule stays heavier than the ruling, however small the grid.
  let width = calc.max(hairline * if shape.cap == "square" { 2 } else { 1 }, shape.width * cell)
  let pen = (cap: shape.cap, join: "round", dash: if shape.dashed { (cell * 0.14, cell * 0.14) })
  let pass(paint, thickness) = place(curve(stroke: pen + (paint: colour(paint), thickness: thickness), ..parts))
  if shape.edge != none { pass(shape.edge, width + 2 * calc.max(hairline, cell * 0.03)) }
  pass(shape.colour, width)
}

#let tile((words, paint, bold), size, rise) = text(
  font: families(letter-font(chosen.grid-font), bold: bold),
  weight: if bold { "bold" } else { "regular" },
  size: size,
  fill: colour(paint),
  top-edge: rise * 1em,
  words,
)

// Typst sets equal boxes once, which is what makes a long book quick. With `place` it would not.
#let boxed(letters, size, rise, cell) = {
  let body = tile(letters, size, rise)
  if letters.first().codepoints().len() > 1 {
    let width = measure(body).width
    let share = calc.min(1, cell * 0.86 / calc.max(width, 1pt))
    body = scale(x: share * 100%, reflow: true, box(width: width, body))
  }
  box(width: cell, height: cell, baseline: bottom, align(center + horizon, body))
}

// It needs a context.
#let draw-grid(art, cell, look) = {
  let (shapes, outline, tiles, rows: indexes) = json(bytes(art.drawing))
  let (columns, rows) = (indexes.first().len(), indexes.len())
  let size = letter-size(art, cell)
  let boxes = for letters in tiles { (boxed(letters, size, art.rise, cell),) }
  let (left-edge, top-edge, ..) = art.box
  let (width, height) = extent(art).map(side => side * cell)
  let pad = padding(art) * cell
  let (_, thickness, radius) = chosen.frame
  thickness = calc.max(hairline, calc.min(thickness, cell * 0.09))
  block(width: width, height: height, breakable: false, {
    set text(dir: ltr)
    set align(left + top)
    place(dx: pad - left-edge * cell, dy: pad - top-edge * cell, block(width: columns * cell + 1pt, {
      for shape in shapes { draw-shape(shape, cell) }
      if art.rectangular and not art.ruled {
        place(dx: -pad, dy: -pad, rect(
          width: columns * cell + 2 * pad,
          height: rows * cell + 2 * pad,
          radius: radius * cell,
          stroke: thickness + look.accent,
        ))
      } else {
        let paint = if art.ruled { black } else { look.accent }
        let outline = (lines: outline, width: 0.035, cap: "square", dashed: false, edge: none)
        draw-shape(outline + (colour: rgb(paint).to-hex()), cell)
      }
      stack(..for row in indexes { (for at in row { boxes.at(at) },) })
      for ((x, y), height, letters) in art.labels {
        let body = place(center + horizon, tile(letters, height * cell, 0.72))
        place(top + left, dx: (x - 10) * cell, dy: y * cell, box(width: 20 * cell, height: 0pt, body))
      }
    }))
  })
}
