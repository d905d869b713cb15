// Sets leaves, each from the top of a new page.
//
// In a book, `job.book` holds its title, whether it reads from the right, and its inner margin.

#import "book.typ": *

#let book = job.book
#let edge = job.margin * 1pt
#let (inner, foot) = if book == none { (edge, edge) } else {
  (calc.max(edge + 6pt, book.inner * 1pt), calc.max(edge * 0.6, 27pt) + note-size * 2.6)
}
#let (width, height) = (page-width - edge - inner, page-height - edge - foot)

#let sheets(leaf, width, height) = if leaf.count == 1 {
  full-page(leaf.sheets.first(), width, height)
} else { shared-page(leaf.sheets, leaf.count, width, height) }

#let grid-only(leaf, width, height) = {
  let sheet = leaf.sheets.first()
  let cell = cell-within(sheet.art, width, height)
  if job.paper == none { cell = clamp(cell * 0.84, if job.large { 26pt } else { 16pt }, 40pt) }
  report-letters(sheet, cell)
  align(center + horizon, draw-grid(sheet.art, cell, look))
}

#let setters = (
  sheets: sheets,
  grid: grid-only,
  cover: cover,
  imprint: imprint,
  contents: contents,
  rules: how-to-play,
  own: own-page,
  solutions: solutions,
)

#let draft-mark(words) = layout(page => {
  let mark(size) = title-text(size: size, fill: luma(80%), upper(words))
  let size = 10pt * (calc.min(page.width, page.height) * 0.95 / measure(mark(10pt)).width)
  rotate(-35deg, box(width: page.width * 2, align(center, mark(size))))
})

// A long book is set in parts, so the first leaf need not be on page 1.
#let pages(leaves) = {
  let first = leaves.first().at("page", default: 1)
  set document(date: none, ..leaves.first().at("metadata", default: (:)))
  set text(
    font: families(auto),
    size: text-size,
    features: chosen.features,
    hyphenate: false,
    // The same for every font, so that lines are even whatever their script.
    top-edge: 0.72em,
  )
  set par(leading: 0.65em, spacing: 0pt)
  set block(spacing: 0pt)
  show heading: none
  set page(
    width: page-width,
    height: page-height,
    margin: (inside: inner, outside: edge, top: edge, bottom: foot),
    binding: if book != none and calc.odd(first) == book.rtl { right } else { left },
    footer-descent: note-size * 1.8,
    fill: if book == none { white } else { auto },
  )

  for (at, leaf) in leaves.enumerate() {
    let background = if "draft" in leaf { draft-mark(leaf.draft) }
    let body = {
      if "bookmark" in leaf { heading(leaf.bookmark) }
      let setter = setters.at(leaf.type)
      localised(leaf, context setter(leaf, width, height))
    }
    if job.paper == none {
      let (body, margin) = if leaf.type == "grid" { (body, 3pt) } else {
        (cropped(leaf.sheets.first()), text-size * 2)
      }
      page(width: auto, height: auto, margin: margin, background: background, context {
        let size = measure(body)
        report(area: (size.width + 2 * margin).pt() * (size.height + 2 * margin).pt())
        body
      })
    } else {
      let footer = if book != none and leaf.numbered {
        let pointer = leaf.at("pointer", default: "")
        localised(leaf, if leaf.pages == 1 { footer(pointer, leaf.page, width) } else {
          context footer(pointer, here().page() + first - 1, width)
        })
      }
      page(background: background, footer: footer, {
        body
        report(ends: at)
      })
    }
  }
}
