// The token of a guest's private link is in the fragment, which only a script can read.
function fillIn() {
  if (location.hash) document.getElementById("carry-link").value = location.href;
}

fillIn();
addEventListener("hashchange", fillIn);
