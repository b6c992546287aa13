// `coinop serve` writes its own. Edit this one when the site is served apart from its server:
// serverUrl is the server's address, and files lists what you added under assets/.
window.COINOP = { serverUrl: '', files: [] };
