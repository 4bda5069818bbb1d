/** The printed sheets' one button. Their security policy allows no inline script. */
document.getElementById("print")?.addEventListener("click", () => print());
