package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"syscall"
	"time"

	"tftutor/tools/internal/offline"
)

// The namespace has a loopback of its own, so the port is always free.
const (
	motoHost = "127.0.0.1"
	motoPort = "5000"
	motoURL  = "http://" + motoHost + ":" + motoPort
)

// moto is the running server that stands in for AWS.
type moto struct {
	kill  context.CancelFunc
	ended chan struct{}
	// log may be read once ended is closed.
	log strings.Builder
}

// motoEnvironment points the AWS provider and the S3 backend at moto, which accepts any key.
func motoEnvironment() []string {
	environment := []string{
		"AWS_ACCESS_KEY_ID=test",
		"AWS_SECRET_ACCESS_KEY=test",
		"AWS_MAX_ATTEMPTS=1",
		// The S3 backend puts the bucket in the host's name, and no name resolves here.
		"HTTP_PROXY=" + motoURL,
	}
	for _, service := range []string{"", "_S3", "_DYNAMODB", "_STS", "_IAM"} {
		environment = append(environment, "AWS_ENDPOINT_URL"+service+"="+motoURL)
	}
	return environment
}

func startMoto(tools offline.Tools) (*moto, error) {
	server, err := tools.Moto()
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	m := &moto{kill: kill, ended: make(chan struct{})}
	cmd := offline.Command(ctx, server, "-H", motoHost, "-p", motoPort)
	cmd.Env = []string{"PATH=" + offline.SystemPath}
	cmd.Stdout, cmd.Stderr = &m.log, &m.log
	go func() {
		defer close(m.ended)
		err := cmd.Run()
		fmt.Fprint(&m.log, err)
	}()
	return m, nil
}

// resetMoto leaves moto running and empty.
func (r *recorder) resetMoto(ctx context.Context) error {
	if r.moto == nil {
		started, err := startMoto(r.tools)
		if err != nil {
			return err
		}
		r.moto = started
	}
	for {
		// It refuses connections until it has started.
		if err := requestReset(ctx); !errors.Is(err, syscall.ECONNREFUSED) {
			return err
		}
		select {
		case <-r.moto.ended:
			return fmt.Errorf("moto stopped:\n%s", r.moto.log.String())
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func requestReset(ctx context.Context) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, motoURL+"/moto-api/reset", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("moto answered a reset with %s", response.Status)
	}
	return nil
}

func (r *recorder) stopMoto() {
	if r.moto != nil {
		r.moto.kill()
		<-r.moto.ended
	}
}
