# Icon names of every game. A colour shows in dark text; in light text the icon is light too.
heart: {icon: "mdi:heart", color: red}
gem: {icon: "mdi:diamond-stone", color: purple}
star: {icon: "mdi:star", color: orange}
damage: {icon: "mdi:sword", color: orange}
defense: {icon: "mdi:shield", color: grey}
coin: {icon: "mdi:circle-multiple", color: yellow}
