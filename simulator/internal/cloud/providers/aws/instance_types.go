package aws

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/zclconf/go-cty/cty"
)

// machine is what an instance type's name says of it.
type machine struct {
	family         string
	cpus, memoryMB int64
}

var machineName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([a-z]{1,3}[1-8][a-z-]*)\.(nano|micro|small|medium|large|metal|(|2|3|4|6|8|9|10|12|16|18|24|32|48)xlarge)$`)
})

func machineNamed(name string) (machine, bool) {
	parts := machineName().FindStringSubmatch(name)
	if parts == nil {
		return machine{}, false
	}
	m, size := machine{family: parts[1]}, parts[2]
	if small := slices.Index(names("nano micro small medium large"), size); m.burstable() && small >= 0 {
		m.cpus, m.memoryMB = 2, 512<<small
		if m.family == "t2" && small < 3 {
			m.cpus = 1
		}
		return m, true
	}
	times := int64(1)
	_, _ = fmt.Sscan(parts[3], &times) // a plain xlarge has no number
	m.cpus = cmp.Or(map[string]int64{"medium": 1, "large": 2, "metal": 96}[size], 4*times)
	m.memoryMB = m.cpus * cmp.Or(map[byte]int64{'c': 2048, 'r': 8192}[m.family[0]], 4096)
	return m, name == "m1.small" || !slices.Contains(names("nano micro small"), size)
}

func (m machine) burstable() bool { return m.family[0] == 't' }

func (m machine) arm() bool { return len(m.family) > 2 && m.family[2] == 'g' }

func (m machine) threads() int64 {
	if m.family == "t2" || m.arm() || m.cpus == 1 {
		return 1
	}
	return 2
}

func checkInstanceType(c *call, name string) error {
	if _, ok := machineNamed(name); ok || name == "" {
		return nil
	}
	return c.Refuse(refusal{Code: "InvalidParameterValue", Message: "Invalid value '{value}' for InstanceType.",
		Hint: "An instance type is a family and a size, such as t3.micro or m5.large. Only AWS knows the list, so validate and plan cannot check it."}, name)
}

func instanceTypeSource() *model {
	return &model{API: newAPI("EC2", "EC2 Instance Type", "InstanceTypes"),
		Fill: text{"id": "{instance_type}", "current_generation": "true", "ipv6_supported": "true", "supported_root_device_types": `["ebs"]`,
			"supported_virtualization_types": `["hvm"]`, "supported_usages_classes": `["on-demand", "spot"]`, "supported_architectures": `["x86_64"]`,
			"ebs_optimized_support": "default", "ebs_encryption_support": "supported", "hypervisor": "nitro"},
		Look: func(c *call) error {
			name := c.Config.String("instance_type")
			m, ok := machineNamed(name)
			if !ok {
				return c.Refuse(refusal{Code: "InvalidInstanceType", Message: "The following supplied instance types do not exist: [{value}]"}, name)
			}
			c.Object.SetInt("default_vcpus", m.cpus)
			c.Object.SetInt("default_threads_per_core", m.threads())
			c.Object.SetInt("default_cores", m.cpus/m.threads())
			c.Object.SetInt("memory_size", m.memoryMB)
			c.Object["burstable_performance_supported"] = cty.BoolVal(m.burstable())
			c.Object["free_tier_eligible"] = cty.BoolVal(name == "t2.micro" || name == "t3.micro")
			if m.arm() {
				c.Set(text{"supported_architectures": `["arm64"]`})
			} else if m.family == "t2" {
				c.Set(text{"ebs_optimized_support": "unsupported", "hypervisor": "xen"})
			}
			return nil
		}}
}
