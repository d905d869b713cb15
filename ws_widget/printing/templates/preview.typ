// A notebook's picture, from printing/preview.py: an SVG with the text over it. Lengths are pixels.
//
// Text within an SVG would be drawn much more slowly, and wrongly in the scripts of India.

#let (svg, texts, origin, cell, tiles, rows, fonts) = json(bytes(sys.inputs.job))
#let pixel = 0.75pt
#set page(width: auto, height: auto, margin: 0pt)
#set text(font: fonts, dir: ltr, top-edge: 0.72em)
#set par(spacing: 0pt)

#let lettered((words, paint, bold), size) = text(
  size * pixel,
  rgb(paint),
  weight: if bold { "bold" } else { "regular" },
  words,
)
#let at(x, y, body) = place(top + left, dx: x * pixel, dy: y * pixel, body)
#let boxes = tiles.map(tile => box(
  width: cell * pixel,
  height: cell * pixel,
  baseline: bottom,
  align(center + horizon, lettered(..tile)),
))

#image(bytes(svg))
#at(..origin, stack(..for row in rows { (for index in row { boxes.at(index) },) }))
#for (letters, x, y, size, centred) in texts {
  let side = if centred { center } else { left }
  let room = 2000
  let body = box(width: room * pixel, height: 0pt, align(side + horizon, lettered(letters, size)))
  at(if centred { x - room / 2 } else { x }, y, body)
}
