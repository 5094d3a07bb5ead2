# A part: the number `amount` of the icon `goods`, on a black tab.
front:
  - {shape: rectangle, radius: 0.6, fill: "{{ tone }}-frame", stroke: "{{ tone }}-trim", thickness: 0.2}
  - {text: "{{ amount }}", box: [0.3, 0, w * 0.48, h], font: title, size: h * 2.4, leading: 0.85, color: paper}
  - {icon: "{{ goods }}", at: [w * 0.72, 50%, "min(w * 0.42, h - 0.6)"], color: "{{ tone }}-trim"}
