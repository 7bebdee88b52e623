package anki

import (
	"slices"
	"strings"
)

// A text file names its note types without saying what they make, and Anki translates the names of
// its own. These are the stems of the words for "reversed" and "optional" in those translations.
const (
	reversedStems = "revers invers invert convèrs umgekehrt omgekeer omvänt baglæns odwrot obrat obrác obrnj обрат обърн зворот адварот " +
		"irányban direktoj malairt ngược bolak întors sens teskari alderantz apvērst käänteinen ters αντεστραμ кері հետադարձ " +
		"הופכי פֿאַרקערט معكوس ئۆرۈل وارونه उलट ଓଲଟା വിപരീത กลับด้าน 反転 反向 翻转"
	optionalStems = "option opcion opzion opsion opțion opcjon wahlweise valbar valgfri valinnai volitel voliteľ facultativ egyik aŭ rogha " +
		"chọn ixtiyoriy aukerako izbirno volji izvēles seçimli επιλογή выбор избор необов неабав қосымша ընտրութ " +
		"אופציונלי ברירהדיק اختيار تاللاشچان انتخابی वैकल्पिक ବୈକଲ୍ପିକ ഓപ് 追加可能 選擇性 可选"
)

// reversal says whether a note type asks a note from its back too.
type reversal int

const (
	never reversal = iota
	always
	// optional reverses a note whose third field is filled in.
	optional
)

// reversalOf goes by the part of a name that is in brackets, as in "Basic (and reversed card)".
func reversalOf(notetype string) reversal {
	at := strings.IndexAny(notetype, "(（")
	if at < 0 {
		return never
	}
	detail := strings.ToLower(notetype[at:])
	holds := func(stems string) bool {
		return slices.ContainsFunc(strings.Fields(stems), func(stem string) bool {
			// A short stem must start a word: "ters" is also the end of "characters".
			if len(stem) <= len("ters") && stem[0] < 0x80 {
				stem = " " + stem
			}
			return strings.Contains(detail, stem)
		})
	}
	switch {
	case !holds(reversedStems):
		return never
	case holds(optionalStems):
		return optional
	}
	return always
}
