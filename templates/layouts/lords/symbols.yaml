# Dungeon Lords' resources and powers.
gold: {icon: "mdi:circle-multiple", color: yellow}
food: {icon: "mdi:food-drumstick", color: green}
imps: {icon: "mdi:emoticon-devil", color: orange}
traps: {icon: "ra:bear-trap", color: grey}
monsters: {icon: "ra:monster-skull", color: red}
evil: {icon: "mdi:skull", color: purple}
debt: {icon: "mdi:receipt-text", color: grey}
wound: {icon: "mdi:water", color: red}
conquered: {icon: "mdi:flag-variant", color: blue}
room: {icon: "mdi:door", color: brown}
fatigue: {icon: "mdi:sleep", color: blue}
fast: {icon: "mdi:lightning-bolt", color: purple}
slow: {icon: "mdi:snail", color: purple}
disarm: {icon: "mdi:key-variant", color: grey}
heal: {icon: "mdi:hospital", color: green}
magic: {icon: "mdi:auto-fix", color: purple}
power: {icon: "mdi:shield-sun", color: yellow}
