// The tap on the mail's link is the only one. A filter that just fetches the link changes nothing.
document.getElementById("stop")?.submit();
