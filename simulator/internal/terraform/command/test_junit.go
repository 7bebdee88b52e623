package command

import (
	"encoding/xml"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"tftutor/simulator/internal/terraform/tftest"
)

type junitReport struct {
	XMLName xml.Name     `xml:"testsuites"`
	Suites  []junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Skipped *junitMessage `xml:"skipped"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
}

func (s *junitSuite) add(result tftest.Result) {
	var problems []string
	for _, d := range result.Diagnostics {
		if d.Severity == hcl.DiagError {
			problems = append(problems, d.Summary+": "+d.Detail)
		}
	}
	c, message := junitCase{Name: result.Run.Name, Class: s.Name}, &junitMessage{Message: strings.Join(problems, "\n")}
	switch result.Status {
	case tftest.Skip:
		c.Skipped, s.Skipped = &junitMessage{Message: "An earlier run ended the file."}, s.Skipped+1
	case tftest.Fail:
		c.Failure, s.Failures = message, s.Failures+1
	case tftest.Error:
		c.Error, s.Errors = message, s.Errors+1
	}
	s.Tests, s.Cases = s.Tests+1, append(s.Cases, c)
}
