// A table that behaves like a spreadsheet. The kernel parses and checks whatever is typed.
import { make, setAttribute, setText } from "./dom.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function grid(first, page) {
  return new Grid(first.key, page).element;
}

class Grid {
  cells = []; // the control of each cell, by row and column
  cursor = null; // [row, column] of the cell in focus
  corner = null; // the far corner of a selected block
  editing = false; // whether left and right move within the text, and not between cells

  constructor(key, page) {
    Object.assign(this, { key, page });
    this.table = make("table");
    this.status = make("div", { class: "wt-grid-status" });
    this.messages = []; // a row under each refused cell
    const scroller = make("div", { class: "wt-grid-scroll" }, this.table);
    this.element = make("div", { class: "wt-grid", "data-key": key }, scroller, this.status);
    this.element.show = (node) => this.show(node);
    for (const name of ["focusin", "focusout", "input", "change", "keydown", "mousedown", "dblclick", "copy", "paste"]) {
      this.table.addEventListener(name, (event) => event.target.place && this[name](event, event.target));
    }
  }

  show(node) {
    this.node = node;
    const outline = JSON.stringify([node.columns, node.rows.map((row) => row.id)]);
    if (outline !== this.outline) this.build();
    this.outline = outline;
    const problems = [...node.refused, ...(node.problem && !node.problem.cell ? [node.problem] : [])];
    node.rows.forEach((row, r) => {
      const line = this.lines[r];
      if (line.picked !== (row.id === node.selected)) {
        line.picked = line.classList.toggle("selected", row.id === node.selected);
        if (line.picked) requestAnimationFrame(() => this.reveal(line));
      }
      line.classList.toggle("added", row.added);
      for (const [element, text] of [[line.heading, row.label], ...(line.about ? [[line.about, row.about]] : [])]) {
        setText(element, text);
        setAttribute(element, "title", text);
      }
      setAttribute(line.heading, "style", row.colour && `--nation: ${row.colour}`);
      row.cells.forEach((cell, c) => {
        const refused = problems.find((one) => one.cell?.[0] === row.id && one.cell[1] === node.columns[c].id);
        this.showCell(this.cells[r][c], cell, refused ?? null);
      });
    });
    for (const row of this.messages) row.remove();
    this.messages = problems.map((problem) => {
      const message = make("div", { class: "wt-problem", role: "alert" }, problem.text);
      const row = make("tr", { class: "wt-grid-message" }, make("td", { colspan: 999 }, message));
      (this.lines[node.rows.findIndex(({ id }) => id === problem.cell?.[0])] ?? this.lines.at(-1))?.after(row);
      return row;
    });
    this.showStatus();
  }

  /** Scroll the table, and not the page around it, to a row. */
  reveal(line) {
    const scroller = this.table.parentElement;
    const lowest = line.offsetTop + line.offsetHeight - scroller.clientHeight;
    scroller.scrollTop = Math.max(lowest, Math.min(scroller.scrollTop, line.offsetTop - this.table.tHead.offsetHeight));
  }

  build() {
    const { columns, rows, label } = this.node;
    const focused = this.table.contains(document.activeElement) && document.activeElement.dataset;
    const headings = columns.map((column) => make("th", { scope: "col", title: column.help, class: column.kind }, column.label));
    const described = rows.some((row) => "about" in row);
    if (described) headings.push(make("th", { scope: "col" }, "What it does"));
    this.cells = rows.map((row, r) => columns.map((column, c) => this.control(row, column, [r, c])));
    this.lines = rows.map((row, r) => {
      const heading = make("button", { type: "button", onclick: () => this.page.act(this.key, { select: row.id }) });
      const cells = this.cells[r].map((control, c) => make("td", { class: columns[c].kind }, control));
      const about = described && make("td", { class: "about", onclick: () => heading.click() });
      const line = make("tr", { "data-row": row.id }, make("th", { scope: "row" }, heading), ...cells, about);
      return Object.assign(line, { heading, about });
    });
    this.cursor = this.corner = null;
    this.table.replaceChildren(make("thead", {}, make("tr", {}, make("th", {}, label), ...headings)), make("tbody", {}, ...this.lines));
    const same = (control) => control.dataset.row === focused.row && control.dataset.column === focused.column;
    if (focused) queueMicrotask(() => this.cells.flat().find(same)?.focus());
  }

  control(row, column, place) {
    const named = { "aria-label": `${row.label}: ${column.label}`, "data-row": row.id, "data-column": column.id };
    const control =
      column.kind === "choice"
        ? make("select", named, ...column.options.map(([value, text]) => new Option(text, value)))
        : make("input", { ...named, type: column.kind === "flag" ? "checkbox" : "text", autocomplete: "off", size: 1 });
    control.isTyping = () => control.typing;
    return Object.assign(control, { place });
  }

  showCell(control, cell, problem) {
    control.cell = cell;
    const marks = control.parentElement.classList;
    marks.toggle("changed", cell.was !== undefined);
    marks.toggle("assumed", Boolean(cell.assumed));
    marks.toggle("implied", Boolean(cell.implied) && !problem);
    setAttribute(control, "aria-invalid", problem && "true");
    setAttribute(control, "title", cell.assumed && `Assumed: ${cell.assumed}`);
    if (control.typing || (control.sent && this.page.awaits(this.key))) return;
    control.sent = false;
    const text = (control.type === "text" ? problem?.typed : null) ?? cell.text;
    if (control.type === "checkbox") control.checked = text === "yes";
    else if (control.value !== text) {
      control.value = text;
      if (control === document.activeElement && !this.editing) control.select?.();
    }
  }

  showStatus() {
    const cell = this.cursor && this.at(this.cursor).cell;
    if (!cell) {
      const key = (mark, text) => make("span", { class: `wt-key ${mark}` }, text);
      const hint = make("span", {}, "Type in a cell, or paste a block from a spreadsheet.");
      return this.status.replaceChildren(hint, key("changed", "changed"), key("assumed", "assumed"));
    }
    const [row, column] = [this.node.rows[this.cursor[0]], this.node.columns[this.cursor[1]]];
    const changed = this.block().flat().filter((control) => control.cell.was !== undefined);
    const reset = make(
      "button",
      {
        type: "button",
        class: "wt-button small",
        onmousedown: (event) => event.preventDefault(),
        onclick: () => this.page.act(this.key, { reset: changed.map((control) => this.address(control)) }),
      },
      this.corner ? "Reset these cells" : `Reset to ${cell.was || "blank"}`,
    );
    const about = cell.assumed ? `Assumed: ${cell.assumed}` : column.help;
    const text = make("span", {}, make("b", {}, `${row.label}: ${column.label}. `), about);
    this.status.replaceChildren(text, changed.length ? reset : "");
  }

  at([r, c]) {
    return this.cells[r]?.[c];
  }

  address(control) {
    return [control.dataset.row, control.dataset.column];
  }

  /** The selected controls, by row. */
  block() {
    const [from, to] = [this.cursor, this.corner ?? this.cursor];
    const part = (list, axis) => list.slice(Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis]) + 1);
    return part(this.cells, 0).map((row) => part(row, 1));
  }

  extend(corner) {
    this.corner = corner;
    for (const cell of this.table.querySelectorAll(".block")) cell.classList.remove("block");
    if (corner) for (const control of this.block().flat()) control.parentElement.classList.add("block");
    this.showStatus();
  }

  write(entries) {
    for (const [control] of entries) Object.assign(control, { typing: false, sent: true });
    this.page.act(this.key, { cells: entries.map(([control, text]) => [...this.address(control), text]) });
  }

  focusin(_, control) {
    this.cursor = control.place;
    this.editing = false;
    this.extend(null);
    control.select?.();
    const row = control.dataset.row;
    const follows = this.node.selected !== null && !this.leavingEdit;
    if (follows && (row !== this.node.selected || this.page.awaits(this.key))) this.page.act(this.key, { select: row });
  }

  focusout(event, control) {
    this.commit(control);
    if (event.relatedTarget?.place || this.status.contains(event.relatedTarget) || !this.cursor) return;
    this.cursor = null;
    this.extend(null);
  }

  commit(control) {
    if (control.typing) this.write([[control, control.value]]);
  }

  input(_, control) {
    if (control.type === "text") control.typing = true;
  }

  change(_, control) {
    if (control.type !== "text") this.write([[control, this.textOf(control)]]);
  }

  mousedown(event, control) {
    const isText = control.type === "text";
    if (control === document.activeElement && this.editing) return;
    // A click would undo the selection that typing replaces.
    if (isText || event.shiftKey) event.preventDefault();
    if (event.shiftKey && this.cursor) this.extend(control.place);
    else if (control === document.activeElement) this.focusin(event, control);
    else if (isText) control.focus();
  }

  dblclick(_, control) {
    this.editing = control.type === "text";
    if (this.editing) control.setSelectionRange(control.value.length, control.value.length);
  }

  keydown(event, control) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const move = event.key === "Enter" ? [event.shiftKey ? -1 : 1, 0] : MOVES[event.key];
    if (move && !(this.editing && move[1] && control.type === "text")) {
      const extending = event.shiftKey && event.key !== "Enter";
      const from = (extending && this.corner) || this.cursor;
      const next = this.at([from[0] + move[0], from[1] + move[1]]);
      // The row that was just edited stays selected, so that its results stay on the screen.
      this.leavingEdit = control.typing;
      this.commit(control);
      if (extending) this.extend(next?.place ?? this.corner);
      else if (next) next.focus();
      else this.focusin(event, control);
      this.leavingEdit = false;
    } else if (event.key === "F2") {
      this.dblclick(event, control);
    } else if (event.key === "Escape") {
      control.typing = false;
      this.showCell(control, control.cell, null);
      this.focusin(event, control);
      if (this.messages.length) this.page.act(this.key, { forget: this.address(control) });
    } else if (event.key === "Delete" && !this.editing && !control.typing) {
      this.write(this.block().flat().map((each) => [each, ""]));
    } else return;
    event.preventDefault();
  }

  textOf(control) {
    return control.type === "checkbox" ? (control.checked ? "yes" : "no") : control.value;
  }

  copy(event) {
    if (this.editing) return;
    event.preventDefault();
    const lines = this.block().map((row) => row.map((control) => this.textOf(control)).join("\t"));
    event.clipboardData.setData("text/plain", lines.join("\n"));
  }

  paste(event) {
    const text = event.clipboardData.getData("text/plain").replace(/[\r\n]+$/, "");
    const lines = text.split(/\r\n|\r|\n/).map((line) => line.split("\t"));
    const single = lines.length === 1 && lines[0].length === 1;
    if (single && this.editing) return;
    event.preventDefault();
    const block = this.block();
    if (single) return this.write(block.flat().map((control) => [control, text]));
    block[0][0].typing = false;
    this.page.act(this.key, { paste: lines, at: this.address(block[0][0]) });
  }
}
