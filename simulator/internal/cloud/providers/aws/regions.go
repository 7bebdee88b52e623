package aws

import (
	"cmp"
	"slices"
	"strings"
)

// regions has a line for each region: its name, the start of its zones' ids, its zones' letters,
// the Route 53 zone of its S3 websites, and its title.
const regions = `
af-south-1 afs1 abc Z83WF9RJE8B12 Africa (Cape Town)
ap-east-1 ape1 abc ZNB98KWMFR0R6 Asia Pacific (Hong Kong)
ap-east-2 ape2 abc - Asia Pacific (Taipei)
ap-northeast-1 apne1 acd Z2M4EHUR26P7ZW Asia Pacific (Tokyo)
ap-northeast-2 apne2 abcd Z3W03O7B5YMIYP Asia Pacific (Seoul)
ap-northeast-3 apne3 abc Z2YQB5RD63NC85 Asia Pacific (Osaka)
ap-south-1 aps1 abc Z11RGJOFQNVJUP Asia Pacific (Mumbai)
ap-south-2 aps2 abc - Asia Pacific (Hyderabad)
ap-southeast-1 apse1 abc Z3O0J2DXBE1FTB Asia Pacific (Singapore)
ap-southeast-2 apse2 abc Z1WCIGYICN2BYD Asia Pacific (Sydney)
ap-southeast-3 apse3 abc - Asia Pacific (Jakarta)
ap-southeast-4 apse4 abc - Asia Pacific (Melbourne)
ap-southeast-5 apse5 abc - Asia Pacific (Malaysia)
ap-southeast-7 apse7 abc - Asia Pacific (Thailand)
ca-central-1 cac1 abd Z1QDHH18159H29 Canada (Central)
ca-west-1 caw1 abc - Canada West (Calgary)
cn-north-1 cnn1 abd - China (Beijing)
cn-northwest-1 cnnw1 abc - China (Ningxia)
eu-central-1 euc1 abc Z21DNDUVLTQW6Q Europe (Frankfurt)
eu-central-2 euc2 abc - Europe (Zurich)
eu-north-1 eun1 abc Z3BAZG2TWCNX0D Europe (Stockholm)
eu-south-1 eus1 abc - Europe (Milan)
eu-south-2 eus2 abc - Europe (Spain)
eu-west-1 euw1 abc Z1BKCTXD74EZPE Europe (Ireland)
eu-west-2 euw2 abc Z3GKZC51ZF0DB4 Europe (London)
eu-west-3 euw3 abc Z3R1K369G5AVDG Europe (Paris)
il-central-1 ilc1 abc - Israel (Tel Aviv)
me-central-1 mec1 abc - Middle East (UAE)
me-south-1 mes1 abc - Middle East (Bahrain)
mx-central-1 mxc1 abc - Mexico (Central)
sa-east-1 sae1 abc Z7KQH4QJS55SO South America (Sao Paulo)
us-east-1 use1 abcdef Z3AQBSTGFYJSTF US East (N. Virginia)
us-east-2 use2 abc Z2O1EMRO9K5GLX US East (Ohio)
us-gov-east-1 usge1 abc - AWS GovCloud (US-East)
us-gov-west-1 usgw1 abc - AWS GovCloud (US-West)
us-iso-east-1 usie1 abc - US ISO East
us-iso-west-1 usiw1 abc - US ISO WEST
us-isob-east-1 usibe1 abc - US ISOB East (Ohio)
us-west-1 usw1 abc Z2F56UZL2M1ACD US West (N. California)
us-west-2 usw2 abcd Z3BJ6K6RIION7M US West (Oregon)
`

type region struct{ short, letters, websiteZone, title string }

// regionNamed has no title for what is not a region.
func regionNamed(name string) region {
	_, rest, found := strings.Cut(regions, "\n"+name+" ")
	line, _, _ := strings.Cut(rest, "\n")
	fields := strings.SplitN(line, " ", 4)
	if !found || strings.Contains(name, " ") {
		return region{letters: "abc"}
	}
	return region{fields[0], fields[1], cmp.Or(strings.Trim(fields[2], "-"), "Z"+strings.ToUpper(fields[0])+"EXAMPLE"), fields[3]}
}

// IsRegion reports whether AWS has a region of this name.
func IsRegion(name string) bool { return regionNamed(name).title != "" }

// zones returns the names of a region's availability zones.
func zones(region string) []string {
	var names []string
	for _, letter := range regionNamed(region).letters {
		names = append(names, region+string(letter))
	}
	return names
}

func zoneID(region, zone string) string {
	return regionNamed(region).short + "-az" + string(rune('1'+slices.Index(zones(region), zone)))
}
