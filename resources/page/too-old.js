// In the oldest syntax, for a browser that can't run main.js: that one marks the page if it can.

addEventListener("load", function () {
  var sentence = document.getElementById("too-old");
  if (sentence) sentence.hidden = document.documentElement.hasAttribute("data-runs");
});
