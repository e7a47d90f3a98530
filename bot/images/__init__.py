"""The pictures that the bot draws: card emojis, deals, a night's standings and charts.

Lengths are in *shown pixels*, as a phone displays them, unless said otherwise. The files have three
pixels to each of those. A *stencil* is a greyscale image that serves as the mask for pasting a
colour.
"""
