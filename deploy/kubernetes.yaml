apiVersion: apps/v1
kind: Deployment
metadata:
  name: mazeway
spec:
  replicas: 2
  selector:
    matchLabels: {app: mazeway}
  template:
    metadata:
      labels: {app: mazeway}
    spec:
      automountServiceAccountToken: false
      # Kubernetes would set variables such as MAZEWAY_PORT for each Service, which the server would read as its settings.
      enableServiceLinks: false
      # The pause below, and then the longest search.
      terminationGracePeriodSeconds: 140
      containers:
        - name: mazeway
          # Build it with `docker build -t mazeway .`, push it to your registry, and name it here.
          image: mazeway
          imagePullPolicy: IfNotPresent
          resources:
            requests: {cpu: "1", memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          # Commands rather than httpGet, which Podman would run with a curl that the image lacks.
          startupProbe:
            exec: {command: [bash, /app/probe, liveness]}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            exec: {command: [bash, /app/probe, liveness]}
            initialDelaySeconds: 60
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: 8080}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            preStop:
              # Keeps serving until the Service has stopped sending requests here.
              exec: {command: [sleep, "5"]}
          securityContext:
            runAsNonRoot: true
            runAsUser: 10001
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: mazeway
spec:
  selector: {app: mazeway}
  ports:
    - {name: http, port: 80, targetPort: 8080}
