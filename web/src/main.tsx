import "./ui/theme.css";
import "./ui/base.css";
import "./ui/forms.css";
import { render } from "preact";
import { App } from "./App";

// The Back button can restore a frozen page, whose player and games are out of date.
addEventListener("pageshow", (event) => event.persisted && location.reload());

render(<App />, document.getElementById("app") as HTMLElement);
