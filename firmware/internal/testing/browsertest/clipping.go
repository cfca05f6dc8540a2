package browsertest

import "fmt"

// clippedTexts lists the visible texts that leave the window or their own box, or that show a phrase's ID or a
// placeholder. For a select element it measures every entry that the closed list can show.
const clippedTexts = `{
	const ruler = document.createElement("canvas").getContext("2d");
	const tooWide = (list) => {
		const style = getComputedStyle(list);
		ruler.font = style.fontSize + " " + style.fontFamily;
		const room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
		return [...list.options].filter((entry) => entry.value != "auto" && ruler.measureText(entry.text).width > room + 1);
	};
	const hasText = (e) => [...e.childNodes].some((node) => node.nodeType == Node.TEXT_NODE && node.data.trim());
	const isClipped = (e) => {
		let block = e;
		while (getComputedStyle(block).display == "inline") block = block.parentElement;
		const range = document.createRange();
		range.selectNodeContents(e);
		const text = range.getBoundingClientRect(), box = block.getBoundingClientRect();
		const tooHigh = getComputedStyle(block).overflowY == "hidden" && block.scrollHeight > block.clientHeight + 3;
		const sticksOut = text.width > 0 && (text.left < Math.max(0, box.left) - 1 || text.right > Math.min(innerWidth, box.right) + 1);
		return tooHigh || sticksOut || /^[a-z-]+\.[a-z0-9-]+$|\{\w+\}|undefined|NaN/.test(e.textContent);
	};
	const shown = $$("body *").filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest(%q));
	return shown.flatMap((e) => e.matches("select") ? tooWide(e) : (hasText(e) || e.matches("button")) && isClipped(e) ? [e] : [])
		.map((e) => e.outerHTML.slice(0, 160));
}`

// ClippedTexts lists the texts that do not fit or are not filled in, apart from those within the elements that may be cut.
func (p *Page) ClippedTexts(mayBeCut string) []string {
	return Eval[[]string](p, fmt.Sprintf(clippedTexts, ".spoken, .globe, svg, option, "+mayBeCut))
}
