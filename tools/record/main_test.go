package main

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

// TestMain lets the test binary serve as the recorder, which restarts itself, and as a stand-in for moto.
func TestMain(m *testing.M) {
	switch os.Args[0] {
	case "record":
		main()
	case "moto":
		var resets atomic.Int32
		http.HandleFunc("POST /moto-api/reset", func(http.ResponseWriter, *http.Request) { resets.Add(1) })
		http.HandleFunc("GET /", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "resets:", resets.Load()) })
		panic(http.ListenAndServe(net.JoinHostPort(os.Args[2], os.Args[4]), nil))
	default:
		os.Exit(m.Run())
	}
}

// standIn takes Terraform's place. No test runs the real one.
const standIn = `#!/bin/bash
touch "$(dirname "$0")/../../ran"
case $1 in
version) echo "Terraform vRELEASE" ;;
apply) cat <<END
An explanation.
  # terraform_data.b must be replaced
-/+ resource "terraform_data" "b" {
      ~ input = 1 -> 2
    }
terraform_data.b: Creating...
terraform_data.a: Creating...
END
  ;;
*) echo "Error: No such command" >&2; exit 1 ;;
esac
`

// project is a folder with scenarios and stand-ins for the tools.
type project struct {
	*testing.T
	dir string
}

func newProject(t *testing.T) project {
	t.Parallel()
	p := project{t, t.TempDir()}
	for _, release := range []string{"1.6", "1.12", "1.15"} {
		p.write("tools/terraform-"+release+"/bin/terraform", strings.ReplaceAll(standIn, "RELEASE", release))
	}
	p.write("tools/providers/plugins/empty", "")
	p.write("tools/moto/bin/moto_server", fmt.Sprintf("#!/bin/bash\nexec -a moto %q \"$@\"\n", p.self()))
	return p
}

func (p project) self() string {
	self, err := os.Executable()
	if err != nil {
		p.Fatal(err)
	}
	return self
}

func (p project) write(name, text string) {
	path := filepath.Join(p.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		p.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o755); err != nil {
		p.Fatal(err)
	}
}

// expectFile takes "absent" for a file that must not exist.
func (p project) expectFile(name, want string) {
	p.Helper()
	got, err := os.ReadFile(filepath.Join(p.dir, name))
	if os.IsNotExist(err) {
		got = []byte("absent")
	}
	if string(got) != want {
		p.Errorf("%s is\n%s\nwant\n%s", name, got, want)
	}
}

func (p project) call(line string, variables ...string) (output string, status int) {
	cmd := exec.Command(p.self(), strings.Fields(line+" --tools tools")...)
	cmd.Args[0], cmd.Dir, cmd.Env = "record", p.dir, append(os.Environ(), variables...)
	printed, _ := cmd.CombinedOutput()
	return string(printed), cmd.ProcessState.ExitCode()
}

const refusal = "refusing to run Terraform"

// namespacesAllowed asks without the recorder, so that a fault in it cannot pass for a reason to skip.
func namespacesAllowed() bool {
	interfaces, err := exec.Command("unshare", "--map-root-user", "--net", "cat", "/proc/net/dev").Output()
	return err == nil && strings.Count(string(interfaces), ":") == 1
}

// expect runs the recorder, and checks its status and parts of its output. It skips the test where
// namespaces are not allowed.
func (p project) expect(line string, status int, parts ...string) string {
	p.Helper()
	output, got := p.call(line, "AWS_SESSION_TOKEN=users-own", "AWS_ACCESS_KEY_ID=users-own", "TF_VAR_x=users-own")
	if strings.Contains(output, refusal) {
		p.expectFile("tools/ran", "absent")
		if namespacesAllowed() {
			p.Fatal(output)
		}
		p.Skip(output)
	}
	if got != status {
		p.Errorf("%s: status %d, want %d\n%s", line, got, status, output)
	}
	for _, part := range parts {
		if !strings.Contains(output, part) {
			p.Errorf("%s: no %q in\n%s", line, part, output)
		}
	}
	return output
}

func TestScriptsSeeOnlyLoopbackAndNothingOfTheUser(t *testing.T) {
	p := newProject(t)
	p.write("s.txtar", "tail -n +3 /proc/net/dev | cut -d: -f1 | tr -d ' '\nreadlink /proc/self/ns/net\nls -A . ~ | wc -w\nenv\n")
	output := p.expect("show s.txtar", 0, "' '\nlo\n[exit 0]", "wc -w\n2\n", "AWS_ACCESS_KEY_ID=test\n", "net:[")
	ours, err := os.Readlink("/proc/self/ns/net")
	if err != nil || strings.Contains(output, ours) || strings.Contains(output, "users-own") {
		t.Errorf("the script shares the namespace %s (%v) or the user's variables:\n%s", ours, err, output)
	}
}

func TestNothingRunsBesideAnotherInterface(t *testing.T) {
	p := newProject(t)
	interfaces, _ := net.Interfaces()
	if !slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagLoopback == 0 }) {
		t.Skip("this machine has only loopback")
	}
	p.write("s.txtar", "terraform version\n")
	// With this variable the recorder takes itself to have been restarted already.
	if output, status := p.call("record s.txtar", "TFTUTOR_OFFLINE=1"); status != 1 || !strings.Contains(output, refusal) {
		t.Errorf("status %d, want a refusal:\n%s", status, output)
	}
	p.expectFile("tools/ran", "absent")
	p.expectFile("s.want", "absent")
}

func TestRecordFollowsTheMarks(t *testing.T) {
	p := newProject(t)
	p.write("s.txtar", `#terraform 1.12
#mask (?<=pid )\d+
terraform version
echo pid $$
cat dir/file
terraform apply #brief
terraform apply #ordered
terraform oops #quiet
terraform oops
-- dir/file --
text
`)
	p.expect("record s.txtar", 0, "recorded s.want on Terraform v1.12")
	p.expectFile("s.want", `$ terraform version
Terraform v1.12
$ echo pid $$
pid <masked>
$ cat dir/file
text
$ terraform apply
  # terraform_data.b must be replaced
terraform_data.a: Creating...
terraform_data.b: Creating...
$ terraform apply
  # terraform_data.b must be replaced
-/+ resource "terraform_data" "b" {
      ~ input = 1 -> 2
    }
terraform_data.b: Creating...
terraform_data.a: Creating...
$ terraform oops
[exit 1]
$ terraform oops
Error: No such command
[exit 1]
`)
	p.expect("show s.txtar", 0, "An explanation.", "$ terraform oops\nError: No such command\n[exit 1]")
}

func TestOnlyReplaceChangesARecording(t *testing.T) {
	p := newProject(t)
	const old = "$ terraform version\nTerraform v1.15\n"
	p.write("s.txtar", "terraform version\n")
	p.write("s.want", old)
	p.expect("compare s.txtar", 1, "-Terraform v1.15\n+Terraform v1.6\n")
	p.expect("compare --terraform 1.15 s.txtar", 0, "ok s.txtar")
	p.expect("record s.txtar", 1, "--replace")
	p.expectFile("s.want", old)
	p.expect("record --replace s.txtar", 0)
	p.expectFile("s.want", "$ terraform version\nTerraform v1.6\n")
}

func TestABadRunIsNotRecordedAndTheRestGoOn(t *testing.T) {
	p := newProject(t)
	p.write("all/changes.txtar", "pwd\n")
	p.write("all/ends.txtar", "true\nexit\ntrue\n")
	p.write("all/good.txtar", "true\n")
	p.expect("record all", 1, "two runs differ", "stopped at the command: exit", "2 of 3 failed")
	p.expectFile("all/changes.want", "absent")
	p.expectFile("all/ends.want", "absent")
	p.expectFile("all/good.want", "$ true\n")
}

func TestMotoIsResetBeforeEachScenario(t *testing.T) {
	p := newProject(t)
	p.write("s.txtar", "#aws\n"+`a=${AWS_ENDPOINT_URL#http://}; exec 3<>/dev/tcp/${a/://}; printf 'GET / HTTP/1.0\r\n\r\n' >&3; tail -n 1 <&3`)
	p.expect("show s.txtar s.txtar", 0, "resets: 1\n", "resets: 2\n")
	p.write("tools/moto/bin/moto_server", "#!/bin/sh\necho no flask\nexit 1\n")
	p.expect("show s.txtar", 1, "moto stopped", "no flask")
}

func TestBadInputNamesItsCause(t *testing.T) {
	p := newProject(t)
	p.write("s.txtar", "true\n")
	p.write("empty.txtar", "# Nothing.\n")
	p.write("mask.txtar", "true\n#mask (\n")
	p.expect("show absent.txtar", 1, "absent.txtar")
	p.expect("show tools", 1, "neither a .txtar file")
	p.expect("show s.txtar empty.txtar", 1, "empty.txtar has no commands")
	p.expect("show mask.txtar", 1, "mask.txtar: line 2: #mask")
	p.expect("show --terraform 1.9 s.txtar", 1, "needs terraform-1.9/bin/terraform")
	p.expect("compare s.txtar", 1, "no recording")
	p.expectFile("tools/ran", "absent")
	p.write("tools/terraform-1.6/bin/terraform", "#!/bin/sh\nexit 3\n")
	p.expect("record s.txtar", 1, "terraform version: exit status 3")
	if err := os.Chmod(filepath.Join(p.dir, "tools/terraform-1.6/bin/terraform"), 0o644); err != nil {
		t.Fatal(err)
	}
	p.expect("record s.txtar", 1, "permission denied")
}
