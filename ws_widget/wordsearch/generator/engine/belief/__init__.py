"""Belief propagation, in array operations. Importing it loads NumPy, so it waits until needed.

No word has one spot. Each has a *belief*, a chance for every spot at once, and so a *claim* on each
cell for each of its letters. A cell tells each word how *welcome* a letter is there, given the
claims of the others, and a spot is as likely as the product of its welcomes. Sweep after sweep,
words are drawn to cross and to keep out of each other's way, until each believes in one spot.

Only +, −, ×, ÷ and square roots are used, in a fixed order, so every machine rounds alike.
"""
