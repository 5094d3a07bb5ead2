# Each colour of die has a shape of its own, so that colour is never the only sign.
strength: {icon: "mdi:sword", color: yellow}
agility: {icon: "mdi:feather", color: pink}
magic: {icon: "mdi:creation", color: blue}
heroic: {icon: "mdi:crown", color: ink}
any: {icon: "mdi:dice-multiple", color: grey}
time: {icon: "mdi:timer-sand", color: ink}
skull: {icon: "mdi:skull", color: ink}
armor: {icon: "mdi:shield", color: green}
potion: {icon: "mdi:bottle-tonic", color: green}
door: {icon: "mdi:door", color: brown}
combat: {icon: "mdi:sword-cross", color: red}
peril: {icon: "mdi:alert", color: teal}
