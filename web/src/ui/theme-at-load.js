// Runs before the first paint, where the app itself would come too late to prevent a flash.
document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
