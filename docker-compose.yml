services:
  mazeway:
    build: .
    ports:
      - "127.0.0.1:8080:8080"
    # The heap takes 70% of this.
    mem_limit: 2g
    read_only: true
    tmpfs:
      # The zstd library unpacks its native part here.
      - /tmp:exec
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
