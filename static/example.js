// What a host page does with the element: call its methods and listen to its events.
const game = document.getElementById("game");

for (const button of document.querySelectorAll("[data-method]")) {
  button.addEventListener("click", () => game[button.dataset.method]());
}

for (const name of ["ready", "move", "won", "error"]) {
  game.addEventListener(`klondike-${name}`, ({ type, detail }) => {
    document.getElementById("last-event").textContent = `${type} ${JSON.stringify(detail)}`;
  });
}

// Show this site's real address in the lines to copy.
for (const span of document.querySelectorAll("[data-address]")) {
  span.textContent = new URL(span.dataset.address, location.href).href;
}
