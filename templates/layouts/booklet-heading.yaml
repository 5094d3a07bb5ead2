# A chapter's heading in a booklet, and the name on a box's sides.
size: "{{ piece.size }}"
shape: rectangle
safe: 0
front:
  - {id: title, use: banner, let: {tone: "{{ piece.color }}"}}
