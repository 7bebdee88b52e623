package layout

import (
	"fmt"
	"time"
)

// Count words a number of things: "1 card", "2 cards".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Clock words the time that is left: "0:59:30".
func Clock(left time.Duration) string {
	seconds := int(left.Round(time.Second).Seconds())
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
