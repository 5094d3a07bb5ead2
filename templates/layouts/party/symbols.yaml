# Dungeon Party's icon names: one for each of the game's monster types.
type-demon: {icon: "mdi:emoticon-devil", color: red}
type-evil: {icon: "mdi:eye", color: purple}
type-fire: {icon: "mdi:fire", color: orange}
type-large: {icon: "mdi:weight", color: brown}
type-magical: {icon: "mdi:creation", color: blue}
type-mindless: {icon: "mdi:head-question", color: grey}
type-nature: {icon: "mdi:leaf", color: green}
type-primitive: {icon: "mdi:bone", color: brown}
type-slow: {icon: "mdi:snail", color: teal}
type-undead: {icon: "mdi:skull", color: grey}
