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

#let draw-shape(shape, cell) = {
  let point(xy) = (xy.at(0) * cell, xy.at(1) * cell)
  let edge = calc.max(hairline, cell * 0.035)
  let dash = if shape.dashed { (cell * 0.14, cell * 0.14) }
  if "lines" in shape {
    let parts = for line in shape.lines {
      (curve.move(point(line.first())), ..line.slice(1).map(xy => curve.line(point(xy))))
    }
    // A heavy rule stays heavier than the ruling, however small the grid.
    let least = if shape.cap == "square" { 2 * hairline } else { hairline }
    let width = calc.max(least, shape.width * cell)
    let pass(paint, thickness) = place(curve(
      stroke: (paint: colour(paint), thickness: thickness, cap: shape.cap, join: "round", dash: dash),
      ..parts,
    ))
    if shape.edge != none { pass(shape.edge, width + 2 * edge) }
    pass(shape.colour, width)
  } else {
    let ((x, y), (far-x, far-y)) = (shape.start, shape.end)
    let length = calc.norm(far-x - x, far-y - y)
    let radius = shape.width / 2
    let (along, aside) = if length == 0 { (radius, 0) } else {
      ((far-x - x) / length * radius, (far-y - y) / length * radius)
    }
    // So many radii along the capsule and to its side, from one of its ends.
    let near(a, b) = ((x + a * along - b * aside) * cell, (y + a * aside + b * along) * cell)
    let far(a, b) = ((far-x + a * along - b * aside) * cell, (far-y + a * aside + b * along) * cell)
    let k = 0.5523
    place(curve(
      fill: if shape.fill != none { colour(shape.fill) },
      stroke: (paint: colour(shape.edge), thickness: edge, dash: dash),
      curve.move(near(0, 1)),
      curve.cubic(near(-k, 1), near(-1, k), near(-1, 0)),
      curve.cubic(near(-1, -k), near(-k, -1), near(0, -1)),
      curve.line(far(0, -1)),
      curve.cubic(far(k, -1), far(1, -k), far(1, 0)),
      curve.cubic(far(1, k), far(k, 1), far(0, 1)),
      curve.close(mode: "straight"),
    ))
  }
}

// It needs a context.
#let draw-grid(art, cell, look) = {
  let (columns, rows) = (art.rows.first().len(), art.rows.len())
  let size = letter-size(art, cell)
  let inked((words, paint, bold), size) = text(
    font: families(letter-font(chosen.grid-font), bold: bold),
    weight: if bold { "bold" } else { "regular" },
    size: size,
    fill: colour(paint),
    top-edge: art.rise * 1em,
    words,
  )
  // Typst sets each different tile once, which is what makes a long book quick.
  let tiles = art.tiles.map(tile => {
    let body = inked(tile, size)
    if tile.first().codepoints().len() > 1 {
      let width = measure(body).width
      if width > cell * 0.86 { body = scale(x: cell * 0.86 / width * 100%, reflow: true, box(width: width, body)) }
    }
    box(width: cell, height: cell, place(center + horizon, body))
  })
  let (left-edge, top-edge, ..) = art.box
  let (width, height) = extent(art).map(side => side * cell)
  let pad = padding(art) * cell
  let (_, thickness, radius) = chosen.frame
  thickness = calc.max(hairline, calc.min(thickness, cell * 0.09))
  block(width: width, height: height, breakable: false, {
    set text(dir: ltr)
    set align(left + top)
    place(dx: pad - left-edge * cell, dy: pad - top-edge * cell, block(width: columns * cell + 1pt, {
      for shape in art.shapes { draw-shape(shape, cell) }
      if art.rectangular and not art.ruled {
        place(dx: -pad, dy: -pad, rect(
          width: columns * cell + 2 * pad,
          height: rows * cell + 2 * pad,
          radius: radius * cell,
          stroke: thickness + look.accent,
        ))
      } else {
        let paint = if art.ruled { black } else { look.accent }
        let outline = (lines: art.outline, width: 0.035, cap: "square", dashed: false, edge: none)
        draw-shape(outline + (colour: rgb(paint).to-hex()), cell)
      }
      stack(..art.rows.map(row => row.map(at => tiles.at(at)).join()))
      for ((x, y), height, letters) in art.labels {
        let body = place(center + horizon, inked(letters, height * cell))
        place(top + left, dx: (x - 10) * cell, dy: y * cell, box(width: 20 * cell, height: 0pt, body))
      }
    }))
  })
}
